<!-- @component Says why something was refused. Shows nothing without a code. -->
<script lang="ts">
  import { errorText, lobby } from "../locales";

  let { code }: { code: string | null } = $props();
</script>

{#if code}<p class="problem" role="alert">
    {errorText(code)}{#if code === "in_a_game"}<a href="/game">{lobby("back")}</a>{/if}
  </p>{/if}

<style>
  .problem {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--cherry);
    font-size: var(--text-s);
    font-weight: 500;
  }

  a {
    display: flex;
    align-items: center;
    min-height: var(--control);
    color: inherit;
  }
</style>
