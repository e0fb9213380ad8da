<!-- @component Asks before somebody is blocked or is no longer a friend, since only both can mend a friendship. -->
<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import { people as t } from "../../locales";
  import { lobby } from "./lobby.svelte";

  interface Props {
    type: "block" | "unfriend";
    id: string;
    name: string;
    onclose: () => void;
  }

  let { type, id, name, onclose }: Props = $props();
</script>

<Confirm
  title={t(`confirm.${type}`, { name })}
  text={t(`confirm.${type}.text`)}
  yes={t(type === "block" ? "block" : "friendship.friend")}
  onconfirm={() => lobby.send({ type, player: id }).then(onclose)}
  {onclose}
/>
