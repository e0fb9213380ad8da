<!-- @component A bot account as an item of a list, with the button that challenges it. -->
<script lang="ts">
  import type { Task } from "../../app/task.svelte";
  import type { BotAccount } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Name from "../../ui/Name.svelte";
  import ChallengeButton from "../people/ChallengeButton.svelte";
  import { gameName } from "../setup/text";
  import { gameAgainst } from "./game";

  let { bot, name, task }: { bot: BotAccount; name: string; task: Task } = $props();

  const game = $derived(gameAgainst(bot));
</script>

<li>
  <a class="entry" href="/players/{bot.id}">
    <Avatar {name} size={36} />
    <span class="about">
      <Name {name} />
      <span class="small soft">{gameName(game)}</span>
    </span>
  </a>
  <div class="small"><ChallengeButton id={bot.id} {name} {task} {game} /></div>
</li>

<style>
  div {
    flex: none;
  }

  div :global(.button) {
    padding-inline: var(--space-3);
  }
</style>
