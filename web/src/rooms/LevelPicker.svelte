<script lang="ts">
  import Choices from "../app/Choices.svelte";
  import { t } from "../locales/rooms";
  import { LEVELS } from "../protocol";
  import { levelName, levelNote } from "./words";

  let { level = $bindable() }: { level: string } = $props();
</script>

<Choices
  label={t("level")}
  values={LEVELS as readonly string[]}
  bind:value={level}
  name={levelName}
  note={levelNote(level)}
/>
