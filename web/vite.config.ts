import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { courts } from "./build/courts.ts";
import { indices } from "./build/indices.ts";
import { languages } from "./build/languages.ts";
import { manifests } from "./build/manifests.ts";
import { precompress } from "./build/precompress.ts";
import { generateProtocol } from "./build/protocol.ts";
import { runtime } from "./build/runtime.ts";
import { safeAreas } from "./build/safeAreas.ts";
import { serviceWorker } from "./build/serviceWorker.ts";

await generateProtocol();

export default defineConfig({
  plugins: [svelte(), courts(), indices(), languages(), manifests(), runtime(), serviceWorker(), precompress()],
  // Files name each other by relative addresses, so that `durak static` has only the page to change.
  experimental: { renderBuiltUrl: (_, { hostType }) => (hostType === "html" ? undefined : { relative: true }) },
  css: { postcss: safeAreas },
  worker: { format: "es" },
  build: {
    outDir: "../src/durak/server/static",
    emptyOutDir: true,
    // As files, pictures are fetched only when shown, and fonts pass the Content-Security-Policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  // `npm run dev` expects `durak serve` on its default port.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
