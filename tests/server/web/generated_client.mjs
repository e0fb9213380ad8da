// Makes a client from a server's OpenAPI description with a standard generator, and uses it.
// It is given to `node --eval` in web/, to find the packages there, with the server's address and a folder for the client.

import { pathToFileURL } from "node:url";
import { createClient } from "@hey-api/openapi-ts";

const [baseUrl, folder] = process.argv.slice(1);
await createClient({
  input: `${baseUrl}/api/openapi.json`,
  output: { path: folder, module: { extension: ".ts" } },
  logs: { level: "silent", file: false },
});

const api = await import(pathToFileURL(`${folder}/sdk.gen.ts`));
const usual = { baseUrl, throwOnError: true };
const { data: session } = await api.createPlayer({ ...usual, body: { name: "Generated" } });
const order = { preset: "transfer", seats: 3, private: false };
const { data: created } = await api.createRoom({ ...usual, auth: session.token, body: order });
const { data: room } = await api.getRoom({ ...usual, path: { code: created.code } });
console.log(JSON.stringify(room));
