<!-- @component Shown until a room's first state arrives. It stays out of sight if that is quick. -->
<script lang="ts">
  import CardFan from "../app/CardFan.svelte";
  import Problem from "../app/Problem.svelte";
  import { goBack } from "../app/router.svelte";
  import { t } from "../locales/rooms";
  import { t as shell } from "../locales/shell";

  let { setback = null }: { setback?: string | null } = $props();

  let slow = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (slow = true), 400);
    return () => clearTimeout(timer);
  });
</script>

<main>
  {#if slow}
    <CardFan cards={[null, null, null]} />
    <h1>{t("arriving")}</h1>
    <Problem code={setback} />
    <button type="button" class="button" onclick={goBack}>{shell("back")}</button>
  {/if}
</main>

<style>
  main {
    --card-width: 64px;

    display: grid;
    gap: var(--space-3);
    place-content: center;
    min-height: 100dvh;
    padding: var(--space-4);
    text-align: center;
  }

  h1 {
    font-size: var(--text-l);
  }
</style>
