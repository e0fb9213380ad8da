<script lang="ts">
  import { untrack } from "svelte";
  import FormDialog from "../../app/FormDialog.svelte";
  import type { FoundPlayer } from "../../protocol";
  import Choices from "../../ui/Choices.svelte";
  import { identity } from "../players/identity.svelte";
  import { refreshSite } from "../site/following.svelte";
  import { staff as t } from "../site/text";
  import { change } from "./api.svelte";

  let { player, onclose }: { player: FoundPlayer; onclose: () => void } = $props();

  let role = $state(untrack(() => player.role));

  async function save() {
    await change(`/players/${player.id}/role`, { method: "PUT", body: { role } });
    await Promise.all([refreshSite(), identity.refresh()]);
  }
</script>

<FormDialog title={t("role")} action={t("save")} onsubmit={save} {onclose}>
  <Choices
    label={player.name}
    values={["player", "moderator", "owner"] as const}
    bind:value={role}
    name={(value) => t(`role.${value}`)}
    note={t(`role.${role}.note`)}
  />
</FormDialog>
