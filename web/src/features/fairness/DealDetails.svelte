<!-- @component One line about a deal, which unfolds into its notes and the values to copy. -->
<script lang="ts">
  import ShieldAlert from "@lucide/svelte/icons/shield-alert";
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import Icon from "../../ui/Icon.svelte";

  interface Props {
    title: string;
    grade?: "passed" | "partial" | "failed";
    notes: string[];
    facts: [name: string, value: string | null | undefined][];
  }

  let { title, grade, notes, facts }: Props = $props();

  const [passed, failed] = $derived([grade === "passed", grade === "failed"]);
</script>

<details class="small">
  <summary class={{ error: failed, passed }}>
    {#if failed}<ShieldAlert size={20} />{:else if passed}<ShieldCheck size={20} />{:else}<Icon name="defend" />{/if}
    <span>{title}</span>
    <Icon name="down" size={16} />
  </summary>
  <div class="stack">
    {#each notes as note (note)}<p>{note}</p>{/each}
    <dl>
      {#each facts as [name, value] (name)}
        {#if value}
          <dt class="soft">{name}</dt>
          <dd translate="no">{value}</dd>
        {/if}
      {/each}
    </dl>
  </div>
</details>

<style>
  summary {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--control);
    font-weight: 500;
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary > :global(:last-child) {
    rotate: 180deg;
  }

  .passed {
    color: var(--text-good);
  }

  dd {
    margin-bottom: var(--space-2);
    font: var(--text-xs) / 1.4 monospace;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
</style>
