<!-- @component Settles who is opening a room's link, and then enters the room. -->
<script lang="ts">
  import { onMount, untrack, type ComponentProps } from "svelte";
  import Loading from "../../app/Loading.svelte";
  import Notice from "../../app/Notice.svelte";
  import { Task } from "../../app/task.svelte";
  import { errorText, players, rooms as t } from "../../locales";
  import { request } from "../../net/http";
  import type { Session } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import PlayerChoice from "../players/PlayerChoice.svelte";
  import Room from "./Room.svelte";
  import { isSeatedInAnotherTab } from "./tabs";

  let { code, tournamentNews }: Pick<ComponentProps<typeof Room>, "code" | "tournamentNews"> = $props();

  const task = new Task();
  let entered = $state.raw<Session | null>(null);
  /** Why the tab asks who is playing. */
  let question = $state<"otherTab" | "signedOut" | null>(null);

  const token = $derived(identity.session?.id === entered?.id ? identity.session?.token : undefined);

  function arrive() {
    return task.run(async () => {
      if (!identity.session) await request(`/rooms/${code}`); // a dead link should make no guest
      const session = await identity.ensure();
      if (await isSeatedInAnotherTab(session.id, code)) question = "otherTab";
      else enter(session);
    });
  }

  function enter(session: Session) {
    entered = session;
    question = null;
  }

  /** Only a guest who had nothing to lose, and had not sat down, gives way to somebody else unasked. */
  function onbadtoken(wasInRoom: boolean) {
    if (identity.session && identity.session.id === entered?.id) identity.forget(identity.session);
    entered = null;
    if (wasInRoom || identity.problem) question = "signedOut";
    else void arrive();
  }

  // Another tab has signed this player out.
  $effect(() => {
    if (entered && !token) untrack(() => ([entered, question] = [null, "signedOut"]));
  });

  onMount(() => void arrive());
</script>

{#if entered && token}
  {#key token}<Room {code} player={entered.id} {token} {tournamentNews} {onbadtoken} />{/key}
{:else if question}
  <Notice title={players("who")} text={players(`who.${question}`, { name: identity.session?.name ?? "" })}>
    <PlayerChoice offerCurrent onchoose={enter} />
  </Notice>
{:else if task.problem}
  <Notice title={t("closed")} text={errorText(task.problem)}>
    {#if !task.problem.startsWith("room_")}
      <button type="button" class="button primary" onclick={arrive}>{t("retry")}</button>
    {/if}
  </Notice>
{:else}
  <Loading />
{/if}
