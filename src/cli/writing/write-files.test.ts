import {
  appendFileSync,
  chmodSync,
  linkSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support/command.js";
import { readText } from "../input/files.js";
import { fs } from "../input/node.js";
import { checkWritable, writeFiles } from "./write-files.js";

let folder = "";
beforeEach(async () => {
  folder = scratchFolder();
  // A write listens for signals until the event loop has turned.
  await setImmediate();
});
const at = (name) => join(folder, name);
const write = (files, options = {}) =>
  writeFiles(
    Object.entries(files).map(([name, text]) => [at(name), text]),
    options,
  );
const contents = () => Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(at(name), "utf8")]));

test("a rerun replaces its own files, and an edit stops all of them until forced", () => {
  write({ a: "1", b: "1" });
  chmodSync(at("a"), 0o600);
  write({ a: "2", b: "2" });
  expect(statSync(at("a")).mode & 0o777).toBe(0o600);
  appendFileSync(at("b"), " edited");
  const before = contents();
  expect(before).toMatchObject({ a: "2", b: "2 edited" });
  expect(() => write({ a: "3", b: "3", c: "3" })).toThrow(/\/b" was edited.*--force/);
  expect(() => checkWritable([at("a"), at("b")])).toThrow(/\/b" was edited/);
  expect(contents()).toEqual(before);
  write({ a: "3", b: "3" }, { force: true });
  expect(contents()).toMatchObject({ a: "3", b: "3" });
});

test("a file is replaced if it is empty, already the same, or on the folder's list", () => {
  const listed = "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b  listed\n";
  const files = { empty: "", same: "new", listed: "1", other: "1", ".hanoi-kit.sha256": listed };
  for (const [name, text] of Object.entries(files)) writeFileSync(at(name), text);
  write({ empty: "new", same: "new", listed: "new" });
  expect(() => write({ other: "new" })).toThrow("not written by hanoi-kit");
  expect(contents()).toMatchObject({ empty: "new", listed: "new", other: "1" });
});

test("a failure halfway leaves the old files, and no new file or folder", () => {
  write({ a: "1" });
  const before = contents();
  function* pieces() {
    yield [at("a"), "2"];
    yield [at("new/deep/b"), "2"];
    throw new Error("halfway");
  }
  expect(() => writeFiles(pieces(), { makeFolders: true })).toThrow("halfway");
  expect(() => write({ a: "2", "missing/b": "2" })).toThrow("no such folder");
  expect(() => write({ a: "2", ".": "2" })).toThrow("it is a folder");
  expect(() => checkWritable([at("a"), at("a")])).toThrow("two outputs");
  expect(contents()).toEqual(before);
});

test("a large output waits on the disk, and under no name", () => {
  const piece = Buffer.alloc(2 ** 20, "x");
  const before = process.memoryUsage().arrayBuffers;
  function* pieces() {
    for (let count = 0; count < 64; count++) yield [at("large"), piece];
    expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(2 ** 24);
    expect(readdirSync(folder)).toEqual([]);
  }
  writeFiles(pieces());
  expect(statSync(at("large")).size).toBe(2 ** 26);
});

test("pieces are joined, and a link stays a link", () => {
  symlinkSync("real", at("link"));
  writeFiles([
    [at("link"), "1"],
    ["/dev/null", "-"],
    [at("link"), Buffer.from("2")],
  ]);
  expect(contents()).toMatchObject({ real: "12", link: "12" });
});

test("version 2 of the list says which command wrote a file, and whether it can be made again", () => {
  const one = "6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b";
  const list = `# Files written by hanoi-kit, version 2
# {"command":"study"}
${one}  table
# {"command":"","isUnrepeatable":true,"puzzles":"${one}","folders":[""]}
${one}  key
`;
  for (const [name, text] of Object.entries({ table: "1", key: "1", ".hanoi-kit.sha256": list })) {
    writeFileSync(at(name), text);
  }
  expect(() => write({ table: "2" })).toThrow("was written by hanoi study");
  expect(() => write({ key: "2" })).toThrow("a rerun may not bring back");
  write({ key: "2" }, { puzzles: { text: "1", isUnrepeatable: true } });
  expect(contents().key).toBe("2");
});

/** Renames to this name fail so many times. */
function failRenames(name, code, times) {
  const { renameSync } = fs;
  let failures = 0;
  const spy = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (to.endsWith(name) && failures++ < times) throw Object.assign(new Error(code), { code });
    renameSync(from, to);
  });
  onTestFinished(() => spy.mockRestore());
}

test.each(["EPERM", "EACCES", "EBUSY"])("a rename that fails for a moment with %s is tried again", (code) => {
  write({ events: "1", trials: "1" });
  failRenames("trials", code, 3);
  write({ events: "2", trials: "2" });
  expect(contents()).toMatchObject({ events: "2", trials: "2" });
});

test("a rename that fails for good puts the old files back", () => {
  write({ events: "1", trials: "1" });
  const before = contents();
  failRenames("trials", "EIO", Infinity);
  expect(() => write({ events: "2", added: "2", trials: "2" })).toThrow("Cannot write");
  expect(contents()).toEqual(before);
});

// Last, because an input is remembered by its inode, which a later test's file could be given.
test("an input is never replaced, under any name", () => {
  write({ input: "1" });
  linkSync(at("input"), at("hard"));
  symlinkSync("input", at("soft"));
  readText(at("input"), 100);
  for (const name of ["input", "hard", "soft"]) {
    expect(() => write({ [name]: "2" }, { force: true })).toThrow("is an input");
  }
});
