<!-- @component The ways to be somebody in this tab: one of the browser's players, a new guest, or by signing in. -->
<script lang="ts">
  import Lazy from "../../app/Lazy.svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { tellApart } from "../../lib/namesakes";
  import { players as t } from "../../locales";
  import { site } from "../../net/site.svelte";
  import type { Session } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { identity } from "./identity.svelte";

  interface Props {
    offerCurrent?: boolean;
    offerNew?: boolean;
    onchoose: (session: Session) => void;
  }

  let { offerCurrent = false, offerNew = true, onchoose }: Props = $props();

  const task = new Task();
  let signingIn = $state(false);

  const offered = $derived(identity.known.filter(({ id }) => offerCurrent || id !== identity.session?.id));
  const shownName = $derived(tellApart(offered));

  function choose(session: Session) {
    onchoose(identity.use(session));
    void identity.refresh();
  }
</script>

<div class="stack">
  {#each offered as session, index (session.id)}
    <button type="button" class={["button known", { primary: index === 0 }]} onclick={() => choose(session)}>
      <Avatar name={shownName(session)} size={32} />
      {t("continueAs", { name: shownName(session) })}
    </button>
  {/each}
  {#if offerNew && !site.members_only}<button
      type="button"
      class="button"
      onclick={() => task.run(() => identity.startAsGuest().then(choose))}
    >
      <Icon name="plus" />{t("newPlayer")}
    </button>{/if}
  <button type="button" class="button" onclick={() => (signingIn = true)}>
    <Icon name="lock" />{t("signIn.withPassword")}
  </button>
  <Problem code={task.problem} />
</div>

{#if signingIn}
  <Lazy
    load={() => import("./CredentialsDialog.svelte")}
    props={{ onsignin: choose, onclose: () => (signingIn = false) }}
  />
{/if}

<style>
  .known {
    min-height: 52px;
    overflow-wrap: anywhere;
  }
</style>
