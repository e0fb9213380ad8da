<!-- @component The outcome of checking a deal, and what was checked. -->
<script lang="ts">
  import { fair as t } from "../../locales";
  import type { RevealedDeal } from "../../protocol";
  import { GRADES, hashOf, verdictOn } from "./check";
  import { openedCuts } from "./cut";
  import DealDetails from "./DealDetails.svelte";
  import { seenDeals } from "./seenDeals";

  /** A record has no game id, and is recognised by its commitment. */
  let { deal, game }: { deal: RevealedDeal; game: string } = $props();

  const seen = $derived(seenDeals().filter((saw) => (game ? saw.game === game : saw.commitment === deal.commitment)));
  const opened = $derived(openedCuts(game || (seen[0]?.game ?? "")));
  const verdict = $derived(verdictOn(deal, seen, opened));
</script>

<DealDetails
  title={t(verdict)}
  grade={GRADES[verdict]}
  notes={[t(`${verdict}.note`), t(verdict === "proved" ? "proved.limits" : "limits")]}
  facts={[
    [t("shuffle"), opened[0]?.shuffle.hash],
    [t("cut"), opened.map(({ seat, value }) => `${seat}:${value}`).join(" ")],
    [t("secret"), deal.secret],
    [t("cuts"), deal.cuts?.flatMap((value, seat) => (value ? [`${seat}:${value}`] : [])).join(" ")],
    [t(seen[0] ? "saved" : "commitment"), seen[0]?.commitment ?? deal.commitment],
    [t("hash"), hashOf(deal)],
    [t("salt"), deal.salt],
    [t("deck"), deal.deck.join(" ")],
  ]}
/>
