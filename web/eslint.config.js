import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import globals from "globals";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["generated"] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The Content-Security-Policy blocks style attributes. `style:` directives go through the CSSOM and are allowed.
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "SvelteAttribute[key.name='style']", message: "Use a class or a style: directive." },
      ],
    },
  },
  {
    // game/ is pure logic, with no DOM.
    files: ["src/game/**"],
    rules: { "no-restricted-globals": ["error", ...Object.keys(globals.browser)] },
  },
  {
    // Here rather than in .dependency-cruiser.js, which can't see a component's imports of types.
    files: ["src/table/**"],
    rules: { "no-restricted-imports": ["error", { patterns: ["**/net/*", "**/app/*", "**/features/*"] }] },
  },
);
