<!-- @component The owner's welcome, and the link to the community's chat. -->
<script lang="ts">
  import { players as t } from "../../locales";
  import { site } from "../../net/site.svelte";
  import Icon from "../../ui/Icon.svelte";
</script>

{#if site.welcome || site.link}
  <section class="panel stack">
    {#if site.welcome}<p dir="auto">{site.welcome}</p>{/if}
    {#if site.link}
      <a class="button" href={site.link} target="_blank" rel="noopener noreferrer">
        <Icon name="chat" />{t("community")}
      </a>
    {/if}
  </section>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
