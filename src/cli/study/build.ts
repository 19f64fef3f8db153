import { join, parse } from "node:path";
import { attempt } from "../../engine/core/error.js";
import { counted } from "../../engine/core/words.js";
import { planStudy } from "../../study/protocol/check-protocol.js";
import { tryJson } from "../../study/protocol/raw-data.js";
import { digestOf, newKey } from "../../study/protocol/researcher-key.js";
import type { BuiltStudy } from "../../study/protocol/schedule.js";
import { defineCommand, FORCE_GROUP } from "../command.js";
import { fs } from "../input/node.js";
import { packageFile } from "../input/package.js";
import { note, print } from "../output/output.js";
import { type FilePiece, writeFiles } from "../writing/write-files.js";
import { readProtocolFile } from "./files.js";

const PAGE_FILES = ["hanoi-study.js", "hanoi-study.css"];

const HOOKS = `// This file is yours: building the study again leaves it alone.
//
// To hand the data to your own server, define save. It gets the whole log after each trial and at the end.
// If it throws or rejects, the page says so and offers to try again.
//
// window.hanoiStudy = {
//   async save(log) {
//     const response = await fetch("save.php", { method: "POST", body: JSON.stringify(log) });
//     if (!response.ok) throw new Error(response.statusText);
//   },
// };
`;

export const define = defineCommand({
  options: {
    file: { value: "file", isRequired: true, help: "the protocol" },
    out: { value: "folder", isRequired: true, help: "where to write it" },
    newKey: { help: "make a new key to the stored logs, in place of the last build's" },
    ...FORCE_GROUP,
  },
  argument: "file",
  examples: ["hanoi study build protocol.json --out study"],
  run({ file, ...flags }) {
    const plan = planStudy(readProtocolFile(file), file === "-" ? "study" : parse(file).name);
    const page = join(flags.out, "index.html");
    const hooks = join(flags.out, "hooks.js");
    const last = lastBuild(page);
    const key = newKey();
    const keptDigest = flags.newKey ? undefined : last.keyDigest;
    const fingerprints = new Set([...(last.earlierFingerprints ?? []), last.fingerprint ?? plan.fingerprint]);
    fingerprints.delete(plan.fingerprint);
    const id = last.id ?? crypto.randomUUID();
    const study = { ...plan, id, keyDigest: keptDigest ?? digestOf(key), earlierFingerprints: [...fingerprints] };

    const files = PAGE_FILES.map(
      (name): FilePiece => [join(flags.out, name), fs.readFileSync(packageFile(`dist/study-page/${name}`))],
    );
    if (!fs.existsSync(hooks)) files.push([hooks, HOOKS]);
    writeFiles([...files, [page, pageOf(study)]], { force: flags.force, makeFolders: true });

    print(page);
    const hosting = plan.jatos
      ? "Copy its folder into JATOS's study assets, and make this page a component."
      : "Open this page, or put its folder on any web server.";
    note(`The study has ${counted(plan.problems.length, "problem")}. ${hosting}`);
    if (last.fingerprint !== undefined && last.fingerprint !== plan.fingerprint) {
      note(
        `This is version ${plan.fingerprint}, and it replaces ${last.fingerprint}. Anyone who began that one is told so, and starts again.`,
      );
    }
    note(
      keptDigest
        ? "The key to the stored logs is the same as before; --new-key makes another."
        : `The key to the stored logs at index.html?data is ${key}. Keep it; it is not shown again.`,
    );
  },
});

/** Empty if there is no page, or none that can be read. It is no input, since it is there to be replaced. */
function lastBuild(path: string): Partial<BuiltStudy> {
  const page = attempt(() => fs.readFileSync(path, "utf8")) ?? "";
  return tryJson(/ id="plan">([^<]*)</.exec(page)?.[1] ?? "") ?? {};
}

/** The plan holds all of the user's text, and without a `<` nothing in it can end its element. */
function pageOf(plan: BuiltStudy): string {
  return `<!doctype html>
<html lang="${plan.language}">
<head>
<meta charset="utf-8">
<meta name="generator" content="hanoi study build">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="hanoi-study.css">
${plan.jatos ? '<script src="jatos.js"></script>\n' : ""}<script defer src="hanoi-study.js"></script>
<script defer src="hooks.js"></script>
</head>
<body>
<noscript>This study needs JavaScript.</noscript>
<script type="application/json" id="plan">${JSON.stringify(plan).replaceAll("<", "\\u003c")}</script>
</body>
</html>
`;
}
