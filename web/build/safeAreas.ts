/**
 * Lets a script override each `env(safe-area-inset-SIDE)` of the styles with the variable `--safe-area-SIDE`.
 * Telegram leaves the browser's own values at zero, and tells the page what it covers.
 */
import type { CSSOptions } from "vite";

const INSET = /env\(safe-area-inset-(\w+)\)/g;

export const safeAreas: CSSOptions["postcss"] = {
  plugins: [
    {
      postcssPlugin: "safe-areas",
      Once(root) {
        root.walkDecls((declaration) => {
          declaration.value = declaration.value.replace(INSET, "var(--safe-area-$1, $&)");
        });
      },
    },
  ],
};
