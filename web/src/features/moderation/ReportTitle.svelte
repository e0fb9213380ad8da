<!-- @component For the foot of a tournament's or a season's page: a player can report it, and staff can act on it. -->
<script lang="ts">
  import Lazy from "../../app/Lazy.svelte";
  import { players as t } from "../../locales";
  import { site } from "../../net/site.svelte";
  import { identity } from "../players/identity.svelte";

  interface Props {
    kind: "tournament" | "season";
    code: string;
    name: string;
    /** Its organiser or maker. */
    author: string | null;
    onchanged?: () => void;
  }

  let { kind, code, name, author, onchanged }: Props = $props();

  let reporting = $state(false);

  const own = $derived(author !== null && author === identity.session?.id);
  const mayAct = $derived(identity.isStaff && (identity.me?.role === "owner" || !site.staff.includes(author ?? "")));
  const close = () => (reporting = false);
</script>

{#if name && !own && mayAct}
  <Lazy
    load={() => import("./TitleButtons.svelte")}
    props={{ code, name, actions: ["rename" as const, "take_down" as const], onchanged }}
  />
{:else if name && !own}
  <button type="button" class="button quiet" onclick={() => (reporting = true)}>{t("report")}</button>
{/if}
{#if reporting}
  <Lazy load={() => import("../players/ReportDialog.svelte")} props={{ title: { kind, code, name }, onclose: close }} />
{/if}
