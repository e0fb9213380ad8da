/** Builds the service workers after the rest of the bundle, since sw.js needs the list of the files to keep. */
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { build, type Plugin } from "vite";
import { hashOf } from "./runtime.ts";

const WORKERS = { sw: "src/offline/threads/sw.ts", push: "src/features/notifications/worker.ts" };
const NOT_KEPT = /(^preview\.jpg|\.woff|\.br|\.gz)$/;

function filesIn(folder: string): typeof FILES {
  const found = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const names = found.map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
  return names
    .filter((url) => !NOT_KEPT.test(url))
    .sort()
    .map((url) => {
      const content = readFileSync(join(folder, url));
      // The name of an asset already changes with its content.
      return { url, revision: url.startsWith("assets/") ? null : hashOf(content), size: content.length };
    });
}

export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    async writeBundle({ dir }) {
      if (!dir) return;
      const define = { FILES: JSON.stringify(filesIn(dir)), "process.env.NODE_ENV": '"production"' };
      for (const [name, entry] of Object.entries(WORKERS)) {
        await build({
          configFile: false,
          publicDir: false,
          logLevel: "warn",
          define,
          build: {
            outDir: dir,
            emptyOutDir: false,
            lib: { entry, name, formats: ["iife"], fileName: () => `${name}.js` },
          },
        });
      }
    },
  };
}
