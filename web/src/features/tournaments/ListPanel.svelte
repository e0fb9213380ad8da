<!-- @component A titled list that can fetch more. It shows nothing while it is empty. -->
<script lang="ts" generics="Item extends { code: string }">
  import type { Snippet } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import { tournaments as t } from "../../locales";
  import type { Paged } from "./lists.svelte";

  let { title, list, children }: { title: string; list: Paged<Item>; children: Snippet } = $props();
</script>

{#if list.items.length > 0}
  <section class="panel stack">
    <h2>{title}</h2>
    {@render children()}
    <Problem code={list.task.problem} />
    {#if list.more}<button type="button" class="button" onclick={() => list.fetchMore()}>{t("list.more")}</button>{/if}
  </section>
{/if}
