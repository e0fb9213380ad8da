/** Whether the page runs inside Telegram, for the few parts that must know. The rest is in `features/telegram`. */
import type { Session } from "../protocol";

/** The bot's user name, which is empty until the server has reached Telegram. Undefined on a site without a bot. */
export const TELEGRAM_BOT = document.querySelector<HTMLMetaElement>('meta[name="telegram"]')?.content;

// Only Telegram may frame the site. So a link with somebody else's launch data signs nobody in, in an ordinary tab.
const hasClient = parent !== window || "TelegramWebviewProxy" in window;

export const IN_TELEGRAM =
  TELEGRAM_BOT !== undefined && hasClient && (location.hash + window.name).includes("tgWebAppData=");

interface MiniApp {
  language?: string;
  signIn?: () => Promise<Session>;
  share?: (url: string, text?: string) => void;
}

/** What Telegram does in the browser's stead. It is filled in before the app mounts, and is empty elsewhere. */
export const miniApp: MiniApp = {};
