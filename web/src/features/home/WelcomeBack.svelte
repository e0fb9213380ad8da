<!-- @component What home tells its player: their tables, a session that has ended, or progress to keep. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { identity } from "../players/identity.svelte";
  import KeepProgress from "../players/KeepProgress.svelte";
  import MyTables from "../rooms/MyTables.svelte";
</script>

<Problem code={identity.problem} />
<MyTables />
<KeepProgress />
