<!-- @component Opens a record that is chosen, dropped or pasted. The tab keeps it, so that Back and a reload find it. -->
<script lang="ts" module>
  import type { Replay } from "../../protocol";

  let opened = $state.raw<Replay | null>(null);
  let zip = $state.raw<Uint8Array | null>(null);
</script>

<script lang="ts">
  import FileUp from "@lucide/svelte/icons/file-up";
  import { onMount } from "svelte";
  import Lazy from "../../app/Lazy.svelte";
  import Problem from "../../app/Problem.svelte";
  import { navigate } from "../../app/router.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { load, save } from "../../lib/storage";
  import { replay as t } from "../../locales";
  import { ApiError } from "../../net/http";
  import type { RecordProblem } from "../../protocol";
  import { openRecord, RecordError } from "./api";
  import { faultText } from "./text";
  import OpenedGame from "./OpenedGame.svelte";

  let { showing }: { showing: boolean } = $props();

  const MAX_ZIP_BYTES = 100_000_000;

  const task = new Task();
  let typed = $state("");
  let fault = $state.raw<RecordProblem | null>(null);
  let dragging = $state(false);
  let chooser = $state<HTMLInputElement>();

  function open(record: Blob | string | undefined) {
    if (record === undefined) return;
    fault = null;
    void task.run(async () => {
      if (record instanceof File && (await record.slice(0, 2).text()) === "PK") return list(record);
      try {
        opened = await openRecord(record);
        save("sessionStorage", "record", opened.record);
        navigate("/record/replay", { replace: showing });
      } catch (error) {
        if (!(error instanceof RecordError)) throw error;
        fault = error.fault;
      }
    });
  }

  async function list(file: File) {
    if (file.size > MAX_ZIP_BYTES) throw new ApiError({ code: "too_large", message: "" });
    zip = new Uint8Array(await file.arrayBuffer());
  }

  /** Text is shown in the field too, where a fault can be mended. */
  function receive(event: Event, data: DataTransfer | null) {
    const [file] = data?.files ?? [];
    const text = data?.getData("text/plain");
    dragging = false;
    if (!file && (!text || (typed && event.target instanceof HTMLTextAreaElement))) return;
    event.preventDefault();
    open(file ?? (typed = text ?? ""));
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    open(input.files?.[0]);
    input.value = ""; // or the same file, once mended, could not be chosen again
  }

  onMount(() => {
    const kept = load("sessionStorage", "record");
    if (showing && !opened && typeof kept === "string") void task.run(async () => (opened = await openRecord(kept)));
  });

  const shown = $derived(showing ? opened : null);
</script>

<svelte:document
  ondragover={(event) => (event.preventDefault(), (dragging = true))}
  ondragleave={() => (dragging = false)}
  ondrop={(event) => (shown ? event.preventDefault() : receive(event, event.dataTransfer))}
  onpaste={(event) => shown || receive(event, event.clipboardData)}
/>

{#if shown}
  <OpenedGame replay={shown} />
{:else}
  <Screen title={t("open")}>
    <div class={["panel stack drop", { dragging }]}>
      <FileUp size={40} />
      <p class="soft">{t("open.how")}</p>
      <button type="button" class="button primary" onclick={() => chooser?.click()}>{t("open.choose")}</button>
      <input type="file" hidden bind:this={chooser} onchange={choose} />
    </div>
    {#if fault}<p class="fault small" role="alert">{faultText(fault)}</p>{/if}
    <Problem code={task.problem} />
    {#if zip}<Lazy load={() => import("./ZipList.svelte")} props={{ zip, onopen: open }} />{/if}
    <form class="panel stack" onsubmit={(event) => (event.preventDefault(), open(typed))}>
      <label class="field">
        <span>{t("open.text")}</span>
        <textarea rows="7" required spellcheck="false" autocapitalize="off" bind:value={typed}></textarea>
      </label>
      <button class="button" aria-disabled={task.busy}>{t("open.action")}</button>
    </form>
  </Screen>
{/if}

<style>
  .drop {
    align-items: center;
    border: 2px dashed var(--line-strong);
    text-align: center;
  }

  .dragging {
    border-color: var(--brass);
    background: var(--surface-raised);
  }

  textarea {
    font-family: monospace;
    resize: vertical;
  }

  .fault {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--cherry);
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
