<script lang="ts">
  import { dateText, listOf } from "../../i18n/format";
  import type { LoggedAction } from "../../protocol";
  import { staff as t } from "../site/text";
  import PlayerLink from "./PlayerLink.svelte";

  let { actions }: { actions: LoggedAction[] } = $props();

  /** A role, an organiser's step and the names of settings are codes. Any other detail is somebody's text. */
  function details({ action, detail }: LoggedAction): string {
    if (action === "role") return t.or(`role.${detail}`, detail);
    if (action === "run") return t("log.run.detail", { detail });
    if (action !== "site") return detail;
    const fields = detail.split(" ").map((field) => t.or(`site.${field}`, t("site.rules")));
    return listOf(fields.filter((field, index) => fields.indexOf(field) === index));
  }
</script>

<ol class="list">
  {#each actions as entry (entry.id)}
    <li>
      <p>
        <strong>{t.or(`log.${entry.action}`, entry.action)}</strong>
        {#if entry.player}<PlayerLink id={entry.player} name={entry.player_name} />{/if}
        {entry.tournament}
      </p>
      {#if entry.detail}<p class="small"><bdi>{details(entry)}</bdi></p>{/if}
      {#if entry.reason}<p class="small"><q><bdi>{entry.reason}</bdi></q></p>{/if}
      {#if entry.until}<p class="small">{t("until", { date: dateText(entry.until) })}</p>{/if}
      <p class="small soft">
        {#if entry.by_name === null}{t("log.command")}{:else}<PlayerLink id={entry.by} name={entry.by_name} />{/if}
        · {dateText(entry.at)}
      </p>
    </li>
  {/each}
</ol>

<style>
  .list > li {
    display: block;
    padding-block: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
