<!-- @component Asks who is playing, and closes once that has changed. -->
<script lang="ts">
  import { t } from "../../locales/players";
  import Dialog from "../../ui/Dialog.svelte";
  import { identity } from "./identity.svelte";
  import PlayerChoice from "./PlayerChoice.svelte";

  let { onclose, onswitch }: { onclose: () => void; onswitch: () => void } = $props();

  const before = identity.session?.token;

  $effect(() => {
    if (identity.session && identity.session.token !== before) onswitch();
  });
</script>

<Dialog title={t("who")} {onclose}><PlayerChoice /></Dialog>
