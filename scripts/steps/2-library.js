// A file for each module, so that a user's bundler takes only what is used, and takes it once for all the entries.

import { existsSync, readdirSync } from "node:fs";
import { build } from "rolldown";
import { embedWorkers } from "../embed-workers.js";
import { isInstalled, licenses } from "../third-party.js";
import { run } from "../tools.js";

run(process.execPath, ["node_modules/@typescript/native/bin/tsc", "-p", "tsconfig.build.json"]);
const declared = readdirSync("dist", { recursive: true }).filter((file) => file.endsWith(".d.ts"));

await build({
  input: declared.map((file) => `src/${file.replace(/\.d\.ts$/, ".ts")}`).filter(existsSync),
  external: (specifier) => isInstalled(specifier) || specifier.startsWith("node:"),
  plugins: [embedWorkers, licenses("vendor/licenses.txt")],
  // It would leave imports of nothing behind, of which bundlers warn.
  optimization: { inlineConst: false },
  output: {
    dir: "dist",
    preserveModules: true,
    preserveModulesRoot: "src",
    // Tools treat a folder called node_modules as installed packages.
    entryFileNames: ({ name }) => `${name.replace(/^.*node_modules/, "vendor")}.js`,
    comments: { jsdoc: false },
  },
});
