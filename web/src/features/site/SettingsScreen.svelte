<!-- @component What an owner sets for the whole site. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import type { Site } from "../../protocol";
  import { Fetched } from "./fetched.svelte";
  import SettingsForm from "./SettingsForm.svelte";
  import { staff as t } from "./text";

  const current = new Fetched<Required<Site>>(() => "/site");
</script>

{#if current.value}
  <SettingsForm initial={current.value} />
{:else}
  <Screen title={t("site")}><Problem code={current.problem} /></Screen>
{/if}
