<!-- @component Offers a new tab the browser's last player, and anyone their game in progress. -->
<script lang="ts">
  import { navigate } from "../../app/router.svelte";
  import { t } from "../../locales/players";
  import type { Session } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { identity } from "../players/identity.svelte";

  const { candidate, session, me } = $derived(identity);

  async function resume(player: Session) {
    identity.use(player);
    if (!identity.me) await identity.refresh();
    if (identity.me?.room) navigate(`/r/${identity.me.room}`);
  }
</script>

{#if candidate && (!session || me?.room)}
  <button type="button" class="button" onclick={() => resume(candidate)}>
    <Avatar name={candidate.name} size={36} />
    <span class="text">
      {session ? t("returnToGame") : t("continueAs", { name: candidate.name })}
      {#if me?.room}<small>{t("gameWaiting")}</small>{/if}
    </span>
    <Icon name="next" />
  </button>
{/if}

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
