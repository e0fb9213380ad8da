<!-- @component What a banned player sees in place of every screen, until the ban is over. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { identity } from "../players/identity.svelte";
  import PlayerChoice from "../players/PlayerChoice.svelte";
  import SanctionText from "../players/SanctionText.svelte";
  import Door from "./Door.svelte";

  const CHECK_MS = 30_000;

  /** The page starts afresh, since the server has closed its sockets for good. */
  async function check() {
    if (document.hidden) return;
    await identity.refresh();
    if (identity.problem !== "banned") location.reload();
  }

  onMount(() => {
    const timer = setInterval(check, CHECK_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={check} />

<Door>
  <SanctionText kind="ban" sanction={identity.ban} />
  <PlayerChoice offerNew={false} onchoose={() => {}} />
</Door>
