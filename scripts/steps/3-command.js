// The command is bundled for a quick start: Node takes about a millisecond for each file that it loads.
// What the simplest commands need, commander included, is one chunk, and so are the solvers and the reader.

import { chmodSync, copyFileSync, readdirSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "rolldown";
import { embedWorkers } from "../embed-workers.js";
import { isInstalled, licenses } from "../third-party.js";

const commands = readdirSync("src/cli/commands").filter((file) => /^[\w-]+\.ts$/.test(file));
/** Every command needs it, so it is part of the first chunk. */
const INCLUDED = "fastest-levenshtein";
/** The MCP server package has these built in, without their licences. */
const INSIDE_MCP_SERVER = ["ajv", "ajv-formats", "content-type", "fast-deep-equal", "fast-uri", "json-schema-traverse"];
/** Each of these chunks has all that its files import and no earlier one has. `realpathSync` fails if a file has moved. */
const CHUNKS = {
  core: ["cli/program", "cli/failure", "cli/solving/solving"],
  moves: ["cli/output/write-moves"],
  solvers: ["engine/solve/solve", "cli/solving/search-here"],
  checking: ["grading/check/check", "cli/input/text"],
  grading: ["cli/grading/grader", "cli/grading/input-rows"],
};
const groups = Object.entries(CHUNKS).map(([name, files]) => {
  const paths = files.map((file) => realpathSync(`src/${file}.ts`));
  return { name, test: (id) => paths.includes(resolve(id)) };
});

/** Commander needs child_process only for subcommands that are programs of their own, and it is slow to load. */
const withoutChildProcess = {
  name: "without-child-process",
  transform: (code, id) => (id.includes("commander") ? code.replace("require('node:child_process')", "{}") : null),
};

/** Commander is CommonJS. Converted apart, it needs none of the helpers that the other chunks share in one more file. */
const commanderAsModule = {
  name: "commander-as-module",
  load: {
    filter: { id: /commander[\\/]esm\.mjs$/ },
    async handler(input) {
      const { output } = await build({ input, platform: "node", plugins: [withoutChildProcess], write: false });
      return output[0].code;
    },
  },
};

await build({
  input: {
    hanoi: "src/cli/hanoi.ts",
    encoding: "@exodus/bytes/encoding-lite.js",
    ...Object.fromEntries(commands.map((file) => [`commands/${file.slice(0, -3)}`, `src/cli/commands/${file}`])),
  },
  platform: "node",
  external: (specifier) => isInstalled(specifier) && specifier !== INCLUDED,
  // The main file of jsonc-parser loads its parts in a way that no bundler can follow.
  resolve: { mainFields: ["module", "main"] },
  plugins: [commanderAsModule, embedWorkers, licenses("licenses.txt", INSIDE_MCP_SERVER)],
  output: {
    dir: "dist/bin",
    cleanDir: true,
    chunkFileNames: "[name]-[hash].js",
    comments: { jsdoc: false },
    // Without its white space, Node reads it a few milliseconds sooner. Names stay, for stack traces.
    minify: { compress: false, mangle: false },
    codeSplitting: { groups },
  },
});
chmodSync("dist/bin/hanoi.js", 0o755);
// The package `open` looks for this beside its own code.
copyFileSync("node_modules/open/xdg-open", "dist/bin/xdg-open");
