<!-- @component A few of the bots that are online, for Home. Where there is none, it shows nothing. -->
<script lang="ts">
  import type { BotList as Bots } from "../../protocol";
  import BotList from "./BotList.svelte";
  import { fresh } from "./fresh.svelte";
  import { bots as t } from "./text";

  const SHOWN = 3;

  const online = fresh<Bots>(() => "/bots");
</script>

{#if online.value?.bots.length}
  <section class="panel stack" style:--gap="var(--space-2)">
    <h2>{t("online")}</h2>
    <BotList bots={online.value.bots.slice(0, SHOWN)} />
    <a class="button quiet" href="/bots">{t("all")}</a>
  </section>
{/if}
