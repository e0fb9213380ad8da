<!-- @component Lets the host change a waiting room. -->
<script lang="ts">
  import { untrack } from "svelte";
  import FormDialog from "../../app/FormDialog.svelte";
  import { rooms as t } from "../../locales";
  import type { RoomState } from "../../protocol";
  import type { Choice } from "../setup/choices";
  import HostFields from "../setup/HostFields.svelte";
  import TableForm from "../setup/TableForm.svelte";
  import type { SendCommand } from "./commands";

  let { room, sendOrThrow, onclose }: { room: RoomState; sendOrThrow: SendCommand; onclose: () => void } = $props();

  let choice = $state<Choice>({ options: {}, turn_seconds: null, stake: false, ...untrack(() => room.settings) });

  const fewestSeats = $derived(Math.max(2, room.seats.filter((seat) => seat?.player).length));
</script>

<FormDialog
  title={t("change")}
  action={t("change.action")}
  onsubmit={() => sendOrThrow({ type: "configure", settings: choice })}
  {onclose}
>
  <TableForm {choice} {fewestSeats} plain>
    <HostFields bind:choice bind:isPrivate={choice.private} {fewestSeats} />
  </TableForm>
</FormDialog>
