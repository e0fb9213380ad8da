<!-- @component Where an invitation leads. Only a press uses it, so a messenger's preview can't. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { navigate } from "../../app/router.svelte";
  import { Task } from "../../app/task.svelte";
  import { players } from "../../locales";
  import { door as t } from "../players/door";
  import { identity } from "../players/identity.svelte";
  import PlayerChoice from "../players/PlayerChoice.svelte";
  import Door from "./Door.svelte";

  const task = new Task();
  let name = $state("");

  const goHome = () => navigate("/", { replace: true });

  function join(event: SubmitEvent) {
    event.preventDefault();
    const guest = { name: name.trim() || null, invitation: location.hash.slice(1) || "none" };
    void task.run(() => identity.startAsGuest(guest).then(goHome));
  }
</script>

<Door>
  <p class="soft">{t(identity.session ? "join.already" : "join.text")}</p>
  {#if identity.session}<PlayerChoice offerCurrent offerNew={false} onchoose={goHome} />{/if}
  <form class="stack" novalidate onsubmit={join}>
    <label class="field">
      <span>{players("rename.label")}</span>
      <input bind:value={name} autocomplete="nickname" />
    </label>
    <Problem code={task.problem} />
    <button class={["button", { primary: !identity.session }]} aria-disabled={task.busy}>
      {t(identity.session ? "join.another" : "join")}
    </button>
  </form>
  {#if !identity.session}<PlayerChoice offerNew={false} onchoose={goHome} />{/if}
</Door>

<style>
  p {
    text-align: center;
  }
</style>
