<!-- @component How long a mute, a ban or an invitation lasts. Null is for no end. -->
<script lang="ts">
  import { language } from "../../i18n";
  import Choices from "../../ui/Choices.svelte";
  import { staff as t } from "./text";

  let { hours = $bindable() }: { hours: number | null } = $props();

  function name(value: number | null): string {
    if (value === null) return t("noEnd");
    const [unit, count] = value < 24 ? ["hour", value] : ["day", value / 24];
    return new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" }).format(count);
  }
</script>

<Choices label={t("howLong")} values={[1, 24, 7 * 24, 30 * 24, null]} bind:value={hours} {name} />
