<!-- @component Joins by a code or a pasted link, which the server reads forgivingly. -->
<script lang="ts">
  import FormDialog from "../../app/FormDialog.svelte";
  import { navigate } from "../../app/router.svelte";
  import { shell as t } from "../../locales";
  import { ApiError } from "../../net/http";
  import type { FoundCode, OpenTables, RoomSummary } from "../../protocol";
  import { takeFocus } from "../../ui/focus";
  import { identity } from "../players/identity.svelte";

  let { onclose }: { onclose: () => void } = $props();

  let text = $state("");
  /** A room that was found, but can only be watched. */
  let seatless = $state.raw<RoomSummary | null>(null);

  async function isMine(code: string): Promise<boolean> {
    if (!identity.session) return false;
    return (await identity.request<OpenTables>("/me/rooms")).rooms.some((room) => room.code === code);
  }

  async function join() {
    // An empty code, "." or ".." would turn the address into that of another route.
    if (/^[\s.]*$/.test(text)) throw new ApiError({ code: "room_not_found", message: "" });
    const { code, kind } = await identity.request<FoundCode>(`/codes/${encodeURIComponent(text.trim())}`);
    if (kind !== "room") {
      navigate(`/${kind === "season" ? "s" : "t"}/${code}`);
      return false;
    }
    const room = seatless ?? (await identity.request<RoomSummary>(`/rooms/${code}`));
    const hasFreeSeat = room.status !== "playing" && room.free_seats > 0;
    if (seatless || hasFreeSeat || (await isMine(room.code))) navigate(`/r/${room.code}`);
    else seatless = room;
    return false;
  }
</script>

<FormDialog title={t("home.join")} action={t(seatless ? "join.watch" : "join.action")} onsubmit={join} {onclose}>
  <label class="field">
    <span>{t("join.label")}</span>
    <input
      class={{ code: text.length <= 8 }}
      bind:value={text}
      oninput={() => (seatless = null)}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
      {@attach takeFocus}
    />
  </label>
  {#if seatless}<p role="alert">{t(seatless.status === "playing" ? "join.started" : "join.full")}</p>{/if}
</FormDialog>

<style>
  input {
    height: 60px;
    text-align: center;
  }

  .code {
    font: 700 var(--text-xl) var(--font-display);
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
</style>
