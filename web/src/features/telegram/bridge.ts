/**
 * Events to and from the Telegram client, as https://core.telegram.org/api/web-events describes them.
 * The page speaks them itself, so that it needs no script from another site.
 */

declare global {
  interface Window {
    /** The apps for phones and desktops put it there. The web client frames the page instead. */
    TelegramWebviewProxy?: { postEvent(type: string, json: string): void };
  }
}

const events = new EventTarget();
const receiveEvent = (type: string, detail: unknown) => events.dispatchEvent(new CustomEvent(type, { detail }));

/** From here on, the client's events are heard. */
export function listen(): void {
  // The apps differ in which of these they call.
  Object.assign(window, { Telegram: { WebView: { receiveEvent } }, TelegramGameProxy: { receiveEvent } });
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || typeof data !== "string" || !data.startsWith("{")) return;
    const { eventType, eventData } = JSON.parse(data) as { eventType: string; eventData: unknown };
    receiveEvent(eventType, eventData);
  });
}

export function post(eventType: string, eventData: object = {}): void {
  if (window.TelegramWebviewProxy) window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else parent.postMessage(JSON.stringify({ eventType, eventData }), "*"); // the server lets only Telegram be the parent
}

export function on<Data>(type: string, listener: (data: Data) => void): void {
  events.addEventListener(type, (event) => listener((event as CustomEvent<Data>).detail));
}
