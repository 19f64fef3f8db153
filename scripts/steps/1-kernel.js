// Compiles the AssemblyScript kernels, and embeds each in a module so that every bundler carries it along.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// Warning 201 is about 64-bit addresses, which no kernel has.
const FLAGS = "-O3 --noAssert --runtime stub --enable simd --importMemory --memoryBase 1024 --disableWarning 201".split(
  " ",
);

const SEARCH = "src/engine/search";
const KERNELS = [
  { folder: `${SEARCH}/midpoint/kernel` },
  { folder: `${SEARCH}/pages/kernel` },
  { folder: `${SEARCH}/pages/kernel`, target: `${SEARCH}/pages/five-pegs.generated.ts`, pegs: 5 },
];

for (const { folder, target = `${folder}.generated.ts`, pegs = 4 } of KERNELS) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".as.ts"));
  const sources = files.map((file) => readFileSync(join(folder, file)));
  const heading = `// Built from ./kernel: ${createHash("sha1")
    .update([FLAGS, ...sources].join())
    .digest("hex")}\n`;

  if (existsSync(target) && readFileSync(target, "utf8").startsWith(heading)) continue;
  const { default: compiler } = await import("assemblyscript/asc");
  const shape = pegs === 4 ? "four-pegs" : "five-pegs";
  const flags = ["--outFile", "kernel.wasm", "--use", `PEG_COUNT=${pegs}`, ...FLAGS];
  const { error } = await compiler.main([`${folder}/index.as.ts`, ...flags], {
    stderr: process.stderr,
    // A decorator on a function is not TypeScript, so the source keeps it in a comment that the linter can read.
    readFile: (file) =>
      existsSync(file)
        ? readFileSync(file, "utf8").replaceAll("// @inline", "@inline").replaceAll("./four-pegs.", `./${shape}.`)
        : null,
    writeFile: (_, bytes) =>
      writeFileSync(target, `${heading}export const KERNEL: string = "${Buffer.from(bytes).toString("base64")}";\n`),
  });
  if (error) throw error;
}
