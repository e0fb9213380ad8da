<!-- @component A bar for each day, in a row for each figure. A slider, or pointing at a bar, picks the day to read. -->
<script lang="ts">
  import { language } from "../../i18n";
  import { numberText } from "../../i18n/format";
  import type { Day } from "../../protocol";
  import { staff as t } from "../site/text";

  let { days }: { days: Day[] } = $props();

  const FIGURES = ["games", "returning_players", "new_players"] as const;

  let picked = $derived(days.length - 1);

  const dayText = (day?: Day) =>
    day && new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeZone: "UTC" }).format(new Date(day.day));
</script>

<div class="chart">
  {#each FIGURES as figure (figure)}
    {const most = $derived(Math.max(...days.map((day) => day[figure])))}
    <p class="row small">
      <span>{t(`stats.${figure}`)}: <strong>{numberText(days[picked]?.[figure] ?? 0)}</strong></span>
      <span class="soft">{t("stats.most", { most })}</span>
    </p>
    <div class="bars" aria-hidden="true">
      {#each days as day, index (day.day)}
        <div role="presentation" class={{ picked: index === picked }} onpointerenter={() => (picked = index)}>
          <span style:height="{(100 * day[figure]) / (most || 1)}%"></span>
        </div>
      {/each}
    </div>
  {/each}
  <input
    type="range"
    max={days.length - 1}
    bind:value={picked}
    aria-label={t("stats.day")}
    aria-valuetext={dayText(days[picked])}
  />
  <p class="day"><strong>{dayText(days[picked])}</strong> <span class="small soft">UTC</span></p>
</div>

<style>
  .chart {
    display: grid;
    gap: var(--space-1);
  }

  .row {
    justify-content: space-between;
  }

  .bars {
    display: flex;
    gap: 1px;
    height: 64px;
    border-bottom: 1px solid var(--line-strong);
    background: var(--surface-sunken);
  }

  .bars > div {
    display: flex;
    flex: 1;
    align-items: end;
  }

  .bars span {
    flex: 1;
    background: var(--brass-deep);
  }

  .picked {
    background: var(--surface-raised);
  }

  .picked > span {
    background: var(--brass-lit);
  }

  input {
    width: 100%;
    height: var(--control);
    margin: 0;
  }

  .day {
    text-align: center;
  }
</style>
