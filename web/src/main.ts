import { mount } from "svelte";
import App from "./App.svelte";
import { startLanguage } from "./i18n";
import { IN_TELEGRAM } from "./lib/miniApp";
import "./styles/index.css";
import "./ui/secondTap";

async function start(): Promise<void> {
  // It comes first, since it knows the Telegram user's language.
  const telegram = IN_TELEGRAM ? await import("./features/telegram/MiniApp.svelte").catch(() => null) : undefined;
  if (telegram === null || !(await startLanguage())) {
    document.body.append(document.querySelector<HTMLTemplateElement>("#unreachable")?.content ?? "");
  } else if (telegram) mount(telegram.default, { target: document.body, props: { App } });
  else mount(App, { target: document.body });
}

if (!document.getElementById("too-old")?.offsetHeight) void start();
