/**
 * Serves `virtual:courts`: the address of each court figure, by card.
 *
 * @letele/playing-cards ships whole cards as React components. This runs them against a stand-in for React, keeps
 * only the figure, repaints it in our colours and writes it as a small SVG file.
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { optimize } from "svgo";
import { normalizePath, type Plugin } from "vite";

interface Drawn {
  tag: string;
  props: Record<string, string | number | undefined>;
  children: Drawn[];
}

const MODULE = "virtual:courts";
const COURTS = ["J", "Q", "K"].flatMap((rank) => ["C", "D", "H", "S"].map((suit) => ({ rank, suit })));
const COLOURS: Record<string, string> = { "#44F": "#27406e", "#FC4": "#efbb4f", red: "#c3302f" };
const [WIDTH, HEIGHT] = [1300, 2000];

function drawCards(): Drawn[] {
  const path = createRequire(import.meta.url).resolve("@letele/playing-cards/dist/index.esm.js");
  const source = readFileSync(path, "utf8").replace(/^(import|export) .*$/gm, "");
  const calls = COURTS.map(({ rank, suit }) => `Svg${suit}${rank}({})`);
  const createElement = (tag: string, props: Drawn["props"] | null, ...children: (Drawn | null)[]): Drawn => ({
    tag,
    props: props ?? {},
    children: children.filter((child) => child !== null),
  });
  return runInNewContext(`${source};[${calls.join()}]`, { React: { createElement }, _extends: Object.assign });
}

function markup({ tag, props }: Drawn): string {
  const attributes = Object.entries(props).map(([name, value]) => {
    const dashed = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return `${dashed}="${COLOURS[String(value)] ?? value}"`;
  });
  return `<${tag} ${attributes.join(" ")}/>`;
}

/** The upper half of a figure is drawn in layers, one a colour. The lower half is the same, turned over. */
function figure(card: Drawn): string {
  const symbols = card.children.find((child) => child.tag === "defs")?.children ?? [];
  const uses = card.children.filter((child) => child.tag === "use" && !child.props.transform);
  const layers = uses
    .flatMap((use) => symbols.filter((symbol) => `#${symbol.props.id}` === use.props.xlinkHref))
    .filter((symbol) => symbol.props.viewBox === `0 0 ${WIDTH} ${HEIGHT}`)
    .map((symbol, index) => {
      const paths = symbol.children.filter((child) => child.tag === "path").map(markup);
      return `<g id="l${index}">${paths.join("")}</g><use href="#l${index}" transform="rotate(180 650 1000)"/>`;
    });
  // Each figure leaves one corner free for a large pip. Our index needs that corner to be the left one.
  const pip = uses.find((use) => use.props.width === 55.68);
  const mirror = Number(pip?.props.x) > 0 ? `transform="matrix(-1 0 0 1 ${WIDTH} 0)"` : "";
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}"><g ${mirror}>${layers.join("")}</g></svg>`;
  // One unit is far below a pixel, so whole numbers lose nothing.
  return optimize(svg, { plugins: [{ name: "convertPathData", params: { floatPrecision: 0 } }] }).data;
}

export function courts(): Plugin {
  let folder = "";
  return {
    name: "courts",
    configResolved(config) {
      folder = join(config.root, "node_modules", ".cache", "courts");
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      mkdirSync(folder, { recursive: true });
      const names = COURTS.map(({ rank, suit }) => rank + suit);
      const imports = drawCards().map((card, index) => {
        const file = join(folder, `${names[index]}.svg`);
        writeFileSync(file, figure(card));
        return `import ${names[index]} from ${JSON.stringify(`${normalizePath(file)}?url`)};`;
      });
      return `${imports.join("\n")}\nexport default { ${names.join()} };`;
    },
  };
}
