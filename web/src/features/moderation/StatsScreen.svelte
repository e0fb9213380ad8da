<!-- @component The figures of `durak stats`, and who played lately. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { keptForBack } from "../../app/router.svelte";
  import Screen from "../../app/Screen.svelte";
  import { numberText } from "../../i18n/format";
  import type { Stats } from "../../protocol";
  import Choices from "../../ui/Choices.svelte";
  import { Fetched } from "../site/fetched.svelte";
  import { staff as t } from "../site/text";
  import DayChart from "./DayChart.svelte";
  import PlayerRows from "./PlayerRows.svelte";

  const shown = keptForBack("stats", { days: 30 });
  const stats = new Fetched<Stats>(() => `/moderation/stats?days=${shown.days}`);
</script>

<Screen title={t("stats")}>
  <Problem code={stats.problem} />
  {#if stats.value}
    <section class="panel stack">
      <Choices label={t("stats.days")} values={[7, 30, 90]} bind:value={shown.days} name={numberText} />
      <DayChart days={stats.value.days} />
    </section>
    <section class="panel stack">
      <h2>{t("stats.lately")}</h2>
      <PlayerRows players={stats.value.players} />
    </section>
  {/if}
</Screen>
