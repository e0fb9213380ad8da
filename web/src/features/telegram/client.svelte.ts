/** Makes the page at home in Telegram: its Back button, its safe areas, its share sheet and its way to open links. */
import { currentPath, pressBack } from "../../app/router.svelte";
import { miniApp, TELEGRAM_BOT } from "../../lib/miniApp";
import { listen, on, post } from "./bridge";

const SIDES = ["top", "right", "bottom", "left"] as const;
type Insets = Partial<Record<(typeof SIDES)[number], number>>;

/** For the Mini App to call once, as it mounts. */
export function startClient(): void {
  listen();
  followBackButton();
  followSafeAreas();
  addEventListener("click", openOutside, { capture: true });
  miniApp.share = share;

  const color = document.querySelector<HTMLMetaElement>('meta[name="theme-color"]')?.content;
  for (const part of ["header", "background", "bottom_bar"]) post(`web_app_set_${part}_color`, { color });
  // Or dragging a card down would close the app.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  post("web_app_expand");
  post("web_app_ready");
}

/** Without a Back button, Telegram shows Close, and Android's Back closes the app. */
function followBackButton(): void {
  let inDialog = $state(false);
  const look = () => (inDialog = document.querySelector("dialog[open]") !== null);
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  const is_visible = $derived(inDialog || currentPath() !== "/");
  $effect(() => post("web_app_setup_back_button", { is_visible }));
  on("back_button_pressed", pressBack);
}

/** The device covers some of the screen, and in full screen Telegram's own buttons cover more. */
function followSafeAreas(): void {
  const covered: Record<string, Insets> = {};
  for (const area of ["safe_area", "content_safe_area"]) {
    on<Insets>(`${area}_changed`, (insets) => {
      covered[area] = insets;
      for (const side of SIDES) {
        const pixels = Object.values(covered).reduce((sum, each) => sum + (each[side] ?? 0), 0);
        document.documentElement.style.setProperty(`--safe-area-${side}`, `${pixels}px`);
      }
    });
    post(`web_app_request_${area}`);
  }
}

/** The Mini App can't open a tab or download a file, and must not leave the site with its launch data. */
function openOutside(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link?.protocol.startsWith("http")) return;
  if (link.origin === location.origin && !link.pathname.startsWith("/api/")) return;
  event.preventDefault();
  if (link.host === "t.me") post("web_app_open_tg_link", { path_full: link.pathname + link.search });
  else post("web_app_open_link", { url: link.href });
}

/** A table, a tournament, a season, a game or an invitation is shared as a link that opens in Telegram. */
function share(address: string, text = ""): void {
  const { pathname, hash } = new URL(address);
  const path = pathname + hash.replace("#", "/");
  const opensHere = TELEGRAM_BOT && /^\/([rtsg]|join)\/[a-zA-Z0-9-]+$/.test(path);
  const url = opensHere ? `https://t.me/${TELEGRAM_BOT}?startapp=${path.slice(1).replace("/", "_")}` : address;
  const path_full = `/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`;
  post("web_app_open_tg_link", { path_full });
}
