<!-- @component Somebody whom the player knows, as an item of a list, with whatever can be done about them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { people as t } from "../../locales";
  import type { Person } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Name from "../../ui/Name.svelte";
  import { about } from "./text";

  let { person, linked = true, children }: { person: Person; linked?: boolean; children: Snippet } = $props();
</script>

<li>
  <svelte:element this={linked ? "a" : "div"} class="entry" href={linked ? `/players/${person.id}` : undefined}>
    <span class={["portrait", { online: person.online }]}><Avatar name={person.name} size={36} /></span>
    <span class="about">
      <Name name={person.name} player={person.id} />
      <span class="small soft">{person.relation === "asking" ? t("asking") : about(person)}</span>
    </span>
  </svelte:element>
  <div class="actions">{@render children()}</div>
</li>

<style>
  .portrait {
    position: relative;
  }

  .online::after {
    content: "";
    position: absolute;
    inset: auto -2px -2px auto;
    width: 14px;
    height: 14px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: #5fd675;
  }

  .actions {
    display: flex;
    flex: none;
    gap: var(--space-1);
    font-size: var(--text-s);
  }

  .actions :global(.button:not(.icon)) {
    padding-inline: var(--space-3);
  }
</style>
