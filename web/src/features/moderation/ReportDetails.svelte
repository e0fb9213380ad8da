<script lang="ts">
  import { dateText } from "../../i18n/format";
  import { tagOf } from "../../lib/namesakes";
  import type { FiledReport } from "../../protocol";
  import { staff as t } from "../site/text";
  import { titlePath } from "./api.svelte";
  import PlayerLink from "./PlayerLink.svelte";

  /** `titled` says that the tournament's title stands above it already. */
  let { report, titled = false }: { report: FiledReport; titled?: boolean } = $props();
</script>

<article>
  <p>
    <span class={["badge", { accent: !report.closed }]}>{t(`reports.${report.reason}`)}</span>
    {#if report.tournament}
      {#if !titled}<a href={titlePath(report)}><bdi>{report.name || report.tournament}</bdi></a>{/if}
    {:else if report.reason === "name" || report.name !== report.player_name}
      <bdi>{report.name}</bdi>
    {/if}
    {#if report.closed}<span class="badge">{t("reports.closed")}</span>{/if}
  </p>
  {#if report.note}<p><q><bdi>{report.note}</bdi></q></p>{/if}
  {#if report.lines.length > 0}
    <ol class="small">
      {#each report.lines as line, index (index)}
        <li class={{ reported: line.player === report.player }}>
          {#if !report.tournament}<b><bdi>{line.name}</bdi> <small>{tagOf(line.player)}</small>:</b>{/if}
          <bdi>{line.text}</bdi>
        </li>
      {/each}
    </ol>
  {/if}
  <p class="small soft">
    {t("reports.by")}
    <PlayerLink id={report.reporter} name={report.reporter_name} /> · {dateText(report.at)}
  </p>
</article>

<style>
  article {
    display: grid;
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  ol {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--surface-sunken);
    color: var(--text-soft);
    list-style: none;
  }

  .reported bdi {
    white-space: pre-line;
  }

  .reported {
    color: var(--attack);
  }
</style>
