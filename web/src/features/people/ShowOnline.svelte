<!-- @component The switch that hides the player's presence. The screen has to follow the lobby's people. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { people as t } from "../../locales";
  import { site } from "../../net/site.svelte";
  import { lobby } from "../lobby/lobby.svelte";

  const task = new Task();
  const { people } = $derived(lobby);

  async function change(input: HTMLInputElement) {
    await task.run(() => lobby.send({ type: "show_online", on: input.checked }));
    if (task.problem) input.checked = people?.show_online ?? true;
  }
</script>

{#if people}
  <div class="panel">
    <label class="switch">
      <span>{t("showOnline")}</span>
      <input type="checkbox" checked={people.show_online} onchange={(event) => change(event.currentTarget)} />
    </label>
    <p class="small soft">{t(site.members_only ? "showOnline.note.members" : "showOnline.note")}</p>
    <Problem code={task.problem} />
  </div>
{/if}
