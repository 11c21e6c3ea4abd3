// Turns the OpenAPI schema on standard input into src/api/schema.d.ts.
// With --check it only fails if that file is out of date.
import { readFile, writeFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import openapiTS, { astToString } from "openapi-typescript";

const schema = JSON.parse(await text(process.stdin));
const types = astToString(await openapiTS(schema, { defaultNonNullable: false }));
const header = "// Written by `make api-types` from the server's OpenAPI schema. Do not edit.\n\n";
const file = new URL("../src/api/schema.d.ts", import.meta.url);
if (!process.argv.includes("--check")) {
  await writeFile(file, header + types);
} else if ((await readFile(file, "utf8")) !== header + types) {
  console.error("src/api/schema.d.ts is out of date. Run `make api-types`.");
  process.exit(1);
}
