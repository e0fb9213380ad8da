<!-- @component The address that leads a busy player to their game. Whoever was refused for being busy is offered it. -->
<script lang="ts">
  import Loading from "../../app/Loading.svelte";
  import { navigate } from "../../app/router.svelte";
  import { lobby } from "./lobby.svelte";

  $effect(() => {
    const busy = lobby.state?.busy;
    if (lobby.state || lobby.problem) navigate(busy ? `/r/${busy.room}` : "/", { replace: true });
  });
</script>

<Loading />
