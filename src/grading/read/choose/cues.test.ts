import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CUE_WORDS, hasCue } from "./cues.js";

test.each(Object.entries(CUE_WORDS))("the manual lists the words of %s, and each is a cue", (cue, words) => {
  expect(readFileSync("docs/checking.md", "utf8")).toContain(`| ${cue} | ${words} |`);
  for (const phrase of words.split(", "))
    expect(hasCue(`So, ${phrase.replace("N", "12").replace("…", "three")} here`, cue), phrase).toBe(true);
  expect(hasCue("Here is how it goes for the example", cue)).toBe(false);
});
