<!-- @component The standings of a tournament or a season, as files. -->
<script lang="ts">
  import { tournaments as t } from "../../locales";
  import FileLink from "./FileLink.svelte";

  let { of, code }: { of: "tournaments" | "seasons"; code: string } = $props();
</script>

{#each ["xlsx", "csv"] as const as kind (kind)}
  <FileLink path="/{of}/{code}/standings.{kind}" name="durak-{code}.{kind}" label={t(kind)} />
{/each}
