<!-- @component Enters a tournament. It asks for a name, since nobody in the room knows who "Bold Badger" is. -->
<script lang="ts">
  import FormDialog from "../../app/FormDialog.svelte";
  import { tournaments as t } from "../../locales";
  import type { Me, Tournament } from "../../protocol";
  import { takeFocus } from "../../ui/focus";
  import { identity } from "../players/identity.svelte";
  import SwitchDialog from "../players/SwitchDialog.svelte";
  import { act } from "./api";

  let { tournament, onclose }: { tournament: Tournament; onclose: () => void } = $props();

  let name = $state(identity.session?.name ?? "");
  let switching = $state(false);

  async function enter() {
    const session = await identity.ensure();
    if (name.trim() && name !== session.name) {
      identity.update(await identity.request<Me>("/me", { method: "PATCH", body: { name } }));
    }
    await act(tournament, "join");
  }

  function switched() {
    switching = false;
    name = identity.session?.name ?? "";
  }
</script>

<FormDialog title={t("join.title")} action={t("join")} onsubmit={enter} {onclose}>
  <label class="field">
    <span>{t("join.name")}</span>
    <input
      bind:value={name}
      autocomplete="nickname"
      enterkeyhint="go"
      onfocus={(event) => event.currentTarget.select()}
      {@attach takeFocus}
    />
  </label>
  <button type="button" class="button quiet small" onclick={() => (switching = true)}>{t("join.other")}</button>
</FormDialog>

{#if switching}<SwitchDialog onclose={() => (switching = false)} onswitch={switched} />{/if}
