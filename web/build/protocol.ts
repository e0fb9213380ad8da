/** Writes `generated/` from the Python package: the protocol's types, and its constants. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "../generated");
const MADE_FROM = join(FOLDER, "made-from.txt");

export async function generateProtocol(): Promise<void> {
  const catalogue = execFileSync(process.env.DURAK_BUILD_PYTHON ?? "python", ["-m", "durak.protocol.catalogue"], {
    cwd: join(import.meta.dirname, "../../src"),
    encoding: "utf8",
  });
  const inputs = catalogue + readFileSync(join(import.meta.dirname, "protocol.ts"), "utf8");
  if (existsSync(MADE_FROM) && readFileSync(MADE_FROM, "utf8") === inputs) return;

  const { schemas, constants } = JSON.parse(catalogue);
  // Each message has its own `type` already, which the generator would repeat in every union.
  for (const schema of Object.values<{ discriminator?: unknown }>(schemas)) delete schema.discriminator;
  const { createClient } = await import("@hey-api/openapi-ts");
  await createClient({
    input: { openapi: "3.1.0", info: { title: "Durak", version: "" }, paths: {}, components: { schemas } },
    output: FOLDER,
    plugins: [{ name: "@hey-api/typescript", case: "preserve" }],
    logs: { level: "silent", file: false },
  });
  const lines = Object.entries(constants).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;\n`,
  );
  writeFileSync(join(FOLDER, "constants.ts"), lines.join(""));
  writeFileSync(MADE_FROM, inputs);
}

if (process.argv[1] === import.meta.filename) await generateProtocol();
