<!-- @component What a host decides beyond the rules. -->
<script lang="ts">
  import { leaving, rooms as t } from "../../locales";
  import Choices from "../../ui/Choices.svelte";
  import type { Choice } from "./choices";
  import ClockField from "./ClockField.svelte";
  import SeatsField from "./SeatsField.svelte";

  interface Props {
    choice: Omit<Choice, "private">;
    isPrivate: boolean;
    fewestSeats?: number;
  }

  let { choice = $bindable(), isPrivate = $bindable(), fewestSeats = 2 }: Props = $props();

  const access = (isPrivate: boolean) => (isPrivate ? "private" : "public");
</script>

<SeatsField bind:choice {fewestSeats} />
<ClockField
  bind:seconds={choice.turn_seconds}
  note={isPrivate || choice.turn_seconds ? undefined : leaving("unrated.clock")}
/>
<Choices
  label={t("access")}
  values={[true, false]}
  bind:value={isPrivate}
  name={(value) => t(access(value))}
  note={t(`${access(isPrivate)}.note`)}
/>
<label class="switch">
  <span>{t("stake")}<small class="soft">{t("stake.note")}</small></span>
  <input type="checkbox" bind:checked={choice.stake} />
</label>

<style>
  small {
    display: block;
    font-size: 0.8125rem;
    line-height: 1.25;
  }
</style>
