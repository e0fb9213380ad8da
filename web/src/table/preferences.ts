import { stored } from "../lib/stored.svelte";

export const preferences = stored("table", { autoPass: true });
