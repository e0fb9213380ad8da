<!-- @component A game on the table, move by move, with its review beside it or a press away. -->
<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import { onMount, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { goBack, navigate } from "../../app/router.svelte";
  import { replay as t, shell } from "../../locales";
  import { seatNames, tagNamesakes } from "../../locales/names";
  import type { Decision, Replay } from "../../protocol";
  import { outcomeOf } from "../../table/outcome";
  import Table from "../../table/Table.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { identity } from "../players/identity.svelte";
  import About from "./About.svelte";
  import { onReplayKey, Playback } from "./playback.svelte";
  import PlaybackControls from "./PlaybackControls.svelte";
  import PlayFromHere from "./PlayFromHere.svelte";
  import ReviewPanel from "./ReviewPanel.svelte";
  import { ReviewRequest } from "./reviewRequest.svelte";
  import { retryPath } from "./retryPath";
  import { moveText, SIGNS, verdictText } from "./text";

  let { replay: given }: { replay: Replay } = $props();

  const ADDRESS_AFTER_MS = 300;

  const replay = untrack(() => given);
  const playback = new Playback(replay);
  const reviewRequest = new ReviewRequest(replay.opening.id ? { id: replay.opening.id } : { record: replay.record });
  const wide = new MediaQuery("(width >= 1100px) and (height >= 560px)");
  let dialog = $state<"about" | "review" | "play" | null>(null);

  const query = new URLSearchParams(location.search);
  const own = replay.seats.findIndex(({ player }) => player === identity.session?.id);
  const asked = Number(query.get("seat") ?? own);
  playback.seat = replay.seats[asked] ? asked : 0;
  playback.openHands = query.has("open");
  playback.seek(Number(query.get("move")) || 0);
  onMount(() => {
    if (!query.has("review")) return;
    // With a move, this is a reload or a link to a position, which the dialog would hide.
    if (query.has("move") || wide.current) reviewRequest.start();
    else show("review");
  });

  const names = $derived(seatNames(tagNamesakes(replay.seats)));
  const players = $derived(replay.seats.map(({ bot, team }, seat) => ({ name: names[seat] ?? "", bot, team })));
  const scene = $derived(playback.scene);
  /** The costly move that the player at the bottom is about to make. */
  const ahead = $derived.by(() => {
    const next = scene.game.turn === null ? undefined : reviewRequest.decision(scene.played + 1);
    return next?.better && next.seat === playback.seat ? next : undefined;
  });
  const game = $derived({
    ...scene.game,
    seat: playback.seat,
    hand: scene.hands[playback.seat] ?? [],
    hint: ahead?.better === "wait" ? null : (ahead?.better ?? null),
  });

  const note = $derived.by(() => {
    if (ahead) return `${t("ahead", { mark: ahead.mark ?? "", move: moveText(ahead.move) })} ${verdictText(ahead)}`;
    if (game.result) return outcomeOf(game.result, players, null).sentences.join(" ");
    const last = playback.moves[scene.played - 1];
    if (!last) return t("start", { name: names[game.attacker] ?? "" });
    const judged = reviewRequest.decision(last.number);
    const name = names[last.seat] ?? "";
    const said = `${last.by === "player" ? name : t(`movedBy.${last.by}`, { name })}: ${moveText(last.move)}${judged?.mark ? ` ${SIGNS[judged.mark]}` : "."}`;
    const cheated = playback.falseMoves.find(({ number }) => number === last.number);
    if (cheated) return `${said} ${t(`false.${cheated.fate}`)}`;
    return judged ? `${said} ${verdictText(judged)}` : said;
  });

  // The address follows, so that a copied link, a reload and Back all return to this position.
  const search = $derived(
    `?move=${playback.played}&seat=${playback.seat}${playback.openHands ? "&open" : ""}${reviewRequest.review ? "&review" : ""}`,
  );
  const keepPlace = () => history.replaceState(history.state, "", search);
  $effect(() => {
    void search;
    const soon = setTimeout(keepPlace, ADDRESS_AFTER_MS);
    return () => clearTimeout(soon);
  });

  function retry({ number, seat }: Decision) {
    playback.seat = seat;
    playback.seek(number - 1);
    keepPlace();
    navigate(retryPath(location.pathname, number));
  }

  function show(which: typeof dialog) {
    playback.playing = false;
    if (which === "review") reviewRequest.start();
    dialog = which;
  }

  const close = () => (dialog = null);
  $effect(() => {
    if (wide.current && dialog === "review") close();
  });
</script>

<svelte:head><title>{t("replay")} · {shell("title")}</title></svelte:head>
<svelte:window onkeydown={(event) => dialog || onReplayKey(event, playback)} />

{#snippet header()}
  <div class="end">
    <button class="button quiet icon" aria-label={shell("back")} title={shell("back")} onclick={goBack}>
      <Icon name="back" size={24} />
    </button>
    <button class="button quiet icon" aria-label={t("about")} title={t("about")} onclick={() => show("about")}>
      <Icon name="menu" size={24} />
    </button>
  </div>
  <p class="between truncate">{t("bout", { bout: game.bout })}</p>
  <div class="end">
    <button
      class="button quiet icon"
      aria-label={t("openHands")}
      title={t("openHands")}
      aria-pressed={playback.openHands}
      onclick={() => (playback.openHands = !playback.openHands)}
    >
      <Icon name="watch" size={24} />
    </button>
    {#if !wide.current}
      <button class="button quiet icon labelled review" onclick={() => show("review")}>
        <ChartLine size={20} /><span>{t("review")}</span>
      </button>
    {/if}
  </div>
{/snippet}

{#snippet aside()}
  <button
    class="button quiet icon labelled"
    aria-label="{names[playback.seat]}. {t('nextSeat')}"
    title={t("nextSeat")}
    onclick={() => (playback.seat = (playback.seat + 1) % players.length)}
  >
    <Icon name="swap" size={20} /><bdi class="truncate">{names[playback.seat]}</bdi>
  </button>
{/snippet}

{#snippet footer()}
  <PlaybackControls {playback} review={reviewRequest.review} onplayhere={() => show("play")} />
{/snippet}

<div class={["viewer", { wide: wide.current }]}>
  <Table
    {game}
    {players}
    {note}
    {header}
    {aside}
    {footer}
    hands={playback.openHands ? scene.hands : undefined}
    coaching={reviewRequest.review !== null}
  />
  {#if wide.current}
    <aside class="stack" aria-label={t("review")}>
      <h2>{t("review")}</h2>
      <ReviewPanel {reviewRequest} {playback} {names} left={replay.left} onretry={retry} />
    </aside>
  {/if}
</div>

{#if dialog === "about"}
  <About {replay} {playback} {names} {players} onclose={close} />
{:else if dialog === "play"}
  <PlayFromHere {replay} {playback} {names} onclose={close} />
{:else if dialog === "review"}
  <Dialog title={t("review")} onclose={close}>
    <ReviewPanel {reviewRequest} {playback} {names} left={replay.left} onretry={retry} onjump={close} />
  </Dialog>
{/if}

<style>
  .viewer {
    --panel: 380px;
    --rail-width: 252px;
  }

  .wide :global(.card-table) {
    --edge: max(40px, 50vw - 750px);

    right: var(--panel);
  }

  aside {
    position: fixed;
    inset: 0 0 0 auto;
    width: var(--panel);
    padding: var(--space-4);
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--surface);
  }

  .end {
    display: flex;
  }

  .between {
    color: var(--text-soft);
    font: 700 var(--text-s) var(--font-display);
    letter-spacing: 0.04em;
  }

  .labelled {
    flex-direction: column;
    gap: 1px;
    width: 56px;
    font-size: 0.6875rem;
  }

  .labelled bdi {
    max-width: 100%;
  }

  .review {
    color: var(--brass-lit);
  }

  .button[aria-pressed="true"],
  .button[aria-pressed="true"]:hover:not(:disabled) {
    border: 5px solid transparent;
    background: var(--paper-shade) padding-box;
    color: var(--ink);
  }
</style>
