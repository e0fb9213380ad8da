<!-- @component The ways to be somebody in this tab: one of the browser's players, a new guest, or by signing in. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { t } from "../../locales/players";
  import type { Session } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import CredentialsDialog from "./CredentialsDialog.svelte";
  import { identity } from "./identity.svelte";

  const task = new Task();
  let signingIn = $state(false);

  const others = $derived(identity.known.filter(({ id }) => id !== identity.session?.id));

  function choose(session: Session) {
    identity.use(session);
    void identity.refresh();
  }
</script>

<div class="stack">
  {#each others as session, index (session.id)}
    <button type="button" class={["button known", { primary: index === 0 }]} onclick={() => choose(session)}>
      <Avatar name={session.name} size={32} />
      {t("continueAs", { name: session.name })}
    </button>
  {/each}
  <button type="button" class="button" onclick={() => task.run(() => identity.startAsGuest())}>
    <Icon name="plus" />{t("newPlayer")}
  </button>
  <button type="button" class="button" onclick={() => (signingIn = true)}>
    <Icon name="lock" />{t("signIn.withPassword")}
  </button>
  <Problem code={task.problem} />
</div>

{#if signingIn}<CredentialsDialog purpose="signIn" onclose={() => (signingIn = false)} />{/if}

<style>
  .known {
    min-height: 52px;
    overflow-wrap: anywhere;
  }
</style>
