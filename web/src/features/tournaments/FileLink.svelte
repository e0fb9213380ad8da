<!-- @component Downloads a file of the API as this tab's player, since a site for members answers nobody else. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { saveFile } from "../../lib/files";
  import { identity } from "../players/identity.svelte";

  let { path, name, label }: { path: string; name: string; label: string } = $props();

  const task = new Task();

  function download(event: MouseEvent) {
    event.preventDefault();
    void task.run(async () => saveFile(await identity.request<Blob>(path, { file: true }), name));
  }
</script>

<a class="button" href="/api{path}" onclick={download}>{label}</a>
<Problem code={task.problem} />
