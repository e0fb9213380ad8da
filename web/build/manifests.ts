/** Writes the installed app's manifest in each language. A server puts the site's own name and logo into them. */
import type { Plugin } from "vite";
import { completeCatalogues, type Catalogue } from "./catalogues.ts";

const manifest = (lang: string, words: Catalogue) => ({
  lang,
  name: words["shell.title"],
  short_name: words["shell.title"],
  description: words["language.app.description"],
  start_url: ".",
  display: "standalone",
  background_color: "#103524",
  theme_color: "#103524",
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
});

export function manifests(): Plugin {
  return {
    name: "manifests",
    generateBundle() {
      for (const [tag, words] of Object.entries(completeCatalogues())) {
        // The page starts with the one that names no language.
        for (const name of [`manifest.${tag}`, ...(tag === "en" ? ["manifest"] : [])]) {
          const source = JSON.stringify(manifest(tag, words));
          this.emitFile({ type: "asset", fileName: `${name}.webmanifest`, source });
        }
      }
    },
  };
}
