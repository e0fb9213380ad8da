/**
 * Serves `virtual:languages`: the name of each language, and the addresses of its messages, which are two files of the
 * bundle. `virtual:messages/AREA` has one of the `LAZY_AREAS` in every language, for the screens that import it.
 * It also writes the notices of index.html, which must show when no script runs.
 */
import type { Plugin } from "vite";
import { completeCatalogues, type Catalogue } from "./catalogues.ts";

const MODULE = "virtual:languages";
const AREA_MODULE = "virtual:messages/";
/** Few players ever see these, so they are left out of the messages that everybody downloads. */
const LAZY_AREAS = ["telegram", "bots", "staff", "door"];
/** A first game needs none of these. They are a second file, which comes with the first `Lazy` component. */
const LATER_AREAS = "account advice fair notify people puzzles replay rules seasons sheet tournaments".split(" ");
/** For the build, the server and the terminal. */
const UNSHOWN_AREAS = ["language", "notices", "terminal"];
const NOTICE = /<!-- in every language: (\S+) -->/g;

const escaped = (text: string) => text.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const inAreas = (catalogue: Catalogue, wanted: (area: string) => boolean) =>
  Object.fromEntries(Object.entries(catalogue).filter(([key]) => wanted(key.split(".")[0] ?? "")));

const isLater = (area: string) => LATER_AREAS.includes(area);
const isFirst = (area: string) => ![...LATER_AREAS, ...LAZY_AREAS, ...UNSHOWN_AREAS].includes(area);

function areaModule(name: string): string {
  const all = Object.entries(completeCatalogues()).map(([tag, own]) => [tag, inAreas(own, (area) => area === name)]);
  return `export default ${JSON.stringify(Object.fromEntries(all))};`;
}

export function languages(): Plugin {
  return {
    name: "languages",
    resolveId: (id) => (id === MODULE || id.startsWith(AREA_MODULE) ? `\0${id}` : null),
    load(id) {
      if (id.startsWith(`\0${AREA_MODULE}`)) return areaModule(id.slice(AREA_MODULE.length + 1));
      if (id !== `\0${MODULE}`) return null;
      const entries = Object.entries(completeCatalogues()).map(([tag, catalogue]) => {
        const address = (name: string, wanted: (area: string) => boolean) => {
          const source = JSON.stringify(inAreas(catalogue, wanted));
          return this.environment.mode === "build"
            ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${name}-${tag}.json`, source })}`
            : JSON.stringify(`data:application/json,${encodeURIComponent(source)}`);
        };
        const files = `[${address("messages", isFirst)}, ${address("later", isLater)}]`;
        return `${JSON.stringify(tag)}: { name: ${JSON.stringify(catalogue["language.name"])}, files: ${files} }`;
      });
      return `export default { ${entries.join(", ")} };`;
    },
    transformIndexHtml(html) {
      const catalogues = Object.entries(completeCatalogues());
      return html.replace(NOTICE, (_, key: string) =>
        catalogues.map(([tag, catalogue]) => `<p lang="${tag}">${escaped(catalogue[key] ?? "")}</p>`).join(""),
      );
    },
  };
}
