<!-- @component A private table's chat. While it is closed, each new line shows for a moment above the table. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from "svelte";
  import { Task } from "../../app/task.svelte";
  import { people as t } from "../../locales";
  import { MAX_CHAT_LENGTH, type ChatLine } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";
  import StaffMark from "../../ui/StaffMark.svelte";
  import { lobby } from "../lobby/lobby.svelte";
  import { identity } from "../players/identity.svelte";
  import WritingProblem from "../players/WritingProblem.svelte";
  import { chatSettings, chatWindow } from "./chat.svelte";

  let { code }: { code: string } = $props();

  const PREVIEW_MS = 5_000;

  const room = untrack(() => code);
  const task = new Task();
  let draft = $state("");
  /** The number of the last line that the player has had the chance to read. */
  let seen = $state(Infinity);
  let preview = $state.raw<ChatLine>();

  const lines = $derived(chatSettings.muted ? [] : (lobby.chat?.lines ?? []));
  const unread = $derived(lines.filter(({ number, player }) => number > seen && player !== identity.session?.id));
  const newest = $derived(unread.at(-1)?.number);

  $effect(() => lobby.followChat(room));
  onDestroy(() => Object.assign(chatWindow, { open: false, unread: 0 }));

  $effect(() => {
    const caughtUp = seen === Infinity || chatWindow.open || chatSettings.muted;
    if (lobby.chat && caughtUp) seen = lobby.chat.lines.at(-1)?.number ?? 0;
    chatWindow.unread = unread.length;
  });

  $effect(() => {
    preview = newest ? untrack(() => unread.at(-1)) : undefined;
    const soon = setTimeout(() => (preview = undefined), PREVIEW_MS);
    return () => clearTimeout(soon);
  });

  async function send() {
    const text = draft;
    if (!text.trim()) return;
    await lobby.send({ type: "say", room, text });
    if (draft.startsWith(text)) draft = draft.slice(text.length); // they may have typed on
  }

  function showEnd(list: HTMLElement) {
    void lines;
    void tick().then(() => list.scrollTo(0, list.scrollHeight));
  }
</script>

<div class="preview" aria-live="polite">
  {#if preview}<p class="banner">
      <b><StaffMark player={preview.player} /><bdi>{preview.name}</bdi>:</b> <bdi>{preview.text}</bdi>
    </p>{/if}
</div>

{#if chatWindow.open}
  <Dialog title={t("chat")} onclose={() => (chatWindow.open = false)}>
    <div class="stack">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="lines" role="log" aria-label={t("chat")} tabindex="0" {@attach showEnd}>
        {#each lines as line (line.number)}
          <p><b><StaffMark player={line.player} /><bdi>{line.name}</bdi>:</b> <bdi>{line.text}</bdi></p>
        {:else}
          <p class="small soft">{t(chatSettings.muted ? "chat.muted" : "chat.empty")}</p>
        {/each}
      </div>
      {#if !chatSettings.muted}
        <form onsubmit={(event) => (event.preventDefault(), task.run(send))}>
          <!-- svelte-ignore a11y_autofocus (the dialog is opened in order to write) -->
          <input
            bind:value={draft}
            maxlength={MAX_CHAT_LENGTH}
            aria-label={t("chat.message")}
            autocomplete="off"
            enterkeyhint="send"
            autofocus
          />
          <button class="button primary">{t("chat.send")}</button>
        </form>
      {/if}
      <WritingProblem code={task.problem} />
      <label class="switch">
        <span>{t("chat.mute")}</span><input type="checkbox" bind:checked={chatSettings.muted} />
      </label>
    </div>
  </Dialog>
{/if}

<style>
  .lines {
    height: clamp(80px, 28dvh, 300px);
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  /* Stacked accents can't spill over the next line. */
  p {
    overflow: hidden;
  }

  .lines b {
    color: var(--text-accent);
  }

  form {
    display: flex;
    gap: var(--space-2);
  }

  form .button {
    flex: none;
  }

  .preview {
    position: fixed;
    z-index: 19;
    top: calc(env(safe-area-inset-top) + 2px);
    left: 50%;
    width: max-content;
    max-width: min(92vw, 420px);
    overflow-wrap: anywhere;
    pointer-events: none;
    translate: -50%;
  }

  .preview p {
    max-height: 5em;
  }
</style>
