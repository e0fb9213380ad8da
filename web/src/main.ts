import { mount } from "svelte";
import App from "./App.svelte";
import "./styles/index.css";

if (!document.getElementById("too-old")?.offsetHeight) mount(App, { target: document.body });
