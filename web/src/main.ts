import { mount } from "svelte";
import App from "./App.svelte";
import { startLanguage } from "./i18n";
import "./styles/index.css";
import "./ui/secondTap";

async function start(): Promise<void> {
  if (await startLanguage()) mount(App, { target: document.body });
  else document.body.append(document.querySelector<HTMLTemplateElement>("#unreachable")?.content ?? "");
}

if (!document.getElementById("too-old")?.offsetHeight) void start();
