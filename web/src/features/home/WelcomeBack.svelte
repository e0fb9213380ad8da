<!-- @component What home tells its player: a game in progress, a session that has ended, or progress to keep. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { navigate } from "../../app/router.svelte";
  import { t } from "../../locales/players";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { identity } from "../players/identity.svelte";
  import KeepProgress from "../players/KeepProgress.svelte";

  const { me } = $derived(identity);
</script>

<Problem code={identity.problem} />
{#if me?.room}
  <button type="button" class="button" onclick={() => navigate(`/r/${me.room}`)}>
    <Avatar name={me.name} size={36} />
    <span class="text">{t("returnToGame")}<small>{t("gameWaiting")}</small></span>
    <Icon name="next" />
  </button>
{/if}
<KeepProgress />

<style>
  .button {
    min-height: 56px;
    padding-inline: var(--space-2);
    border-radius: 16px;
    background: var(--paper);
    color: var(--ink);
    text-align: start;
  }

  .text {
    flex: 1;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-weight: 400;
  }
</style>
