<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { tellApart } from "../../lib/namesakes";
  import type { BotAccount } from "../../protocol";
  import BotRow from "./BotRow.svelte";
  import Declined from "./Declined.svelte";

  let { bots }: { bots: BotAccount[] } = $props();

  const task = new Task();
  const shownName = $derived(tellApart(bots));
</script>

<ul class="list">
  {#each bots as bot (bot.id)}<BotRow {bot} name={shownName(bot)} {task} />{/each}
</ul>
<Declined {bots} />
<Problem code={task.problem} />
