<script lang="ts">
  import { rooms as t } from "../../locales";
  import Choices from "../../ui/Choices.svelte";
  import { CLOCKS } from "./choices";

  let { seconds = $bindable(), note }: { seconds: number | null; note?: string } = $props();
</script>

<Choices
  label={t("clock")}
  values={[...CLOCKS, null]}
  bind:value={seconds}
  name={(seconds) => (seconds ? t("clock.seconds", { seconds }) : t("clock.off"))}
  {note}
/>
