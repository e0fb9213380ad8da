<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { hrefOf } from "../../app/router.svelte";
  import { Task } from "../../app/task.svelte";
  import { shell as t } from "../../locales";
  import { playsOffline } from "../../offline/mode.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { lessonRoom } from "../learn/lesson";
  import DailyPuzzle from "../puzzles/DailyPuzzle.svelte";
  import { openRoom } from "../setup/open";
  import TabPage from "./TabPage.svelte";

  const lesson = new Task();
</script>

<TabPage title={t("tab.learn")}>
  <div class="menu">
    <button type="button" class="button" onclick={() => lesson.run(() => openRoom(lessonRoom))}>
      <Icon name="learn" />{t("home.learn")}
    </button>
    <Problem code={lesson.problem} />
    <DailyPuzzle />
    <a class="button" href={hrefOf("/practice")}><Icon name="bot" />{t("home.practice")}</a>
    {#if !playsOffline()}
      <a class="button" href="/advice"><Icon name="hint" />{t("home.advice")}</a>
      <a class="button" href="/record"><Icon name="history" />{t("home.record")}</a>
    {/if}
  </div>
</TabPage>
