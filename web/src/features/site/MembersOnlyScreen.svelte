<!-- @component All that a stranger sees of a members-only site. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import { site } from "../../net/site.svelte";
  import { door as t } from "../players/door";
  import { identity } from "../players/identity.svelte";
  import PlayerChoice from "../players/PlayerChoice.svelte";
  import Door from "./Door.svelte";
  import { refreshSite } from "./following.svelte";

  onMount(() => void refreshSite());
</script>

<Door>
  <Problem code={identity.problem} />
  <p><strong>{t("members")}</strong></p>
  <p class="soft" dir="auto">{site.how_to_join || t("members.how")}</p>
  <p class="small soft">{t("members.already")}</p>
  <PlayerChoice onchoose={() => {}} />
</Door>

<style>
  p {
    overflow-wrap: anywhere;
    text-align: center;
    white-space: pre-line;
  }
</style>
