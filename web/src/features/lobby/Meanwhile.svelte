<!-- @component For a seek that nobody has answered: a bot to play, a link to send, and to be told when somebody comes. -->
<script lang="ts">
  import LinkField from "../../app/LinkField.svelte";
  import LocalOnly from "../../app/LocalOnly.svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { lobby as t, rooms } from "../../locales";
  import type { Invite } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import NotifyOffer from "../notifications/NotifyOffer.svelte";
  import { identity } from "../players/identity.svelte";
  import { playBots } from "../setup/open";
  import { lobby } from "./lobby.svelte";

  const task = new Task();
  let invite = $state.raw<Invite | null>(null);

  const showLink = async () => (invite = await identity.request<Invite>("/lobby/invite"));
</script>

<section aria-label={t("meanwhile")}>
  {#if !lobby.game}
    <button type="button" class="button" onclick={() => task.run(playBots)}>
      <Icon name="bot" />{t("meanwhile.bot")}
    </button>
  {/if}
  <button type="button" class="button" onclick={() => task.run(showLink)}>
    <Icon name="share" />{t("meanwhile.link")}
  </button>
  <NotifyOffer kind="seekers" />
  <Problem code={task.problem} />
</section>

{#if invite}
  <Dialog title={t("meanwhile.link")} onclose={() => (invite = null)}>
    <div class="stack">
      <p>{t("meanwhile.link.text")}</p>
      <LinkField url={invite.url} label={rooms("invite.link")} message={rooms("invite.message")} />
      {#if invite.local_only}<LocalOnly text={rooms("invite.localOnly")} />{/if}
    </div>
  </Dialog>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  section > :global(.button) {
    flex: 1 1 0;
    flex-direction: column;
    justify-content: start;
    gap: 2px;
    min-width: 0;
    padding: var(--space-2) var(--space-1);
    border-radius: 16px;
    font-size: var(--text-xs);
    line-height: 1.15;
  }

  section :global(svg) {
    color: var(--brass);
  }

  section > :global(p) {
    flex-basis: 100%;
  }
</style>
