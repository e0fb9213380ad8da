<!-- @component The site's public games, by the month. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { language } from "../../i18n";
  import { saveFile } from "../../lib/files";
  import { site } from "../../net/site.svelte";
  import type { Downloads } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import { Fetched } from "../site/fetched.svelte";
  import { bots as t } from "./text";

  const offered = new Fetched<Downloads>(() => "/downloads");
  const task = new Task();

  const fileOf = (month: string) => `${month}.jsonl.gz`;
  const monthName = (month: string) =>
    new Intl.DateTimeFormat(language(), { year: "numeric", month: "long", timeZone: "UTC" }).format(new Date(month));

  /** A plain link lets the browser show its progress, but it carries no token. */
  function asMember(event: MouseEvent, file: string) {
    if (!site.members_only) return;
    event.preventDefault();
    void task.run(async () => saveFile(await identity.request(`/downloads/${file}`, { file: true }), `durak-${file}`));
  }
</script>

<Screen title={t("downloads")}>
  <Problem code={task.problem ?? offered.problem} />
  {#if offered.value}
    <section class="panel stack" style:--gap="var(--space-2)">
      <p class="small soft">{t(offered.value.months.length ? "downloads.note" : "downloads.none")}</p>
      <ul class="list">
        {#each offered.value.months as { month, games } (month)}
          <li>
            <a class="entry" href="/api/downloads/{fileOf(month)}" download onclick={(e) => asMember(e, fileOf(month))}>
              <span class="about">
                <span>{monthName(month)}</span>
                <span class="small soft">{t("games", { count: games })}</span>
              </span>
              <span class="badge accent">{t("downloads.get")}</span>
            </a>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</Screen>
