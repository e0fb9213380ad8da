<!-- @component On a bot account's profile: who wrote it, what it plays, and the button that challenges it. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import type { BotAccount } from "../../protocol";
  import ChallengeButton from "../people/ChallengeButton.svelte";
  import { gameName, line } from "../setup/text";
  import Declined from "./Declined.svelte";
  import { fresh } from "./fresh.svelte";
  import { gameAgainst } from "./game";
  import { ratingText, bots as t } from "./text";

  let { id, name }: { id: string; name: string } = $props();

  const account = fresh<BotAccount>(() => `/bots/${id}`);
  const task = new Task();
</script>

<Problem code={account.problem} />
{#if account.value}
  {const bot = $derived(account.value)}
  {const game = $derived(gameAgainst(bot))}
  <section class="panel stack" style:--gap="var(--space-2)">
    {#if bot.about}<p><bdi>{bot.about}</bdi></p>{/if}
    {#if bot.author}<p class="small"><bdi>{t("author", { author: bot.author })}</bdi></p>{/if}
    <p class="small soft">{t("is")}</p>
    {#if bot.online}
      <div class="challenge">
        <ChallengeButton {id} {name} {task} {game} primary />
        <p class="small soft">{gameName(game)}</p>
      </div>
      <Declined bots={[bot]} />
      <Problem code={task.problem} />
    {:else}
      <p role="status">{t("offline")}</p>
    {/if}
    {#if bot.ladder}
      <p class="small">{t("ladder")}: {line(ratingText(bot.ladder), t("games", { count: bot.ladder.games }))}</p>
    {/if}
    <a class="button quiet" href="/bots">{t("all")}</a>
  </section>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }

  .challenge {
    display: grid;
    gap: var(--space-1);
    text-align: center;
  }
</style>
