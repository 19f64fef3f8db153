import { expect, test } from "vitest";
import { formatMoves, solve } from "../src/index.js";
import { openApp } from "./support/app.js";

test("a review plots the distance, finds the first mistake, and retries from there", async () => {
  const app = await openApp("#discs=3");
  await app.type("AC AB CA AB AC BA BC AB BC");
  await app.press("Review game");
  await app.text(".finding").toContain("First mistake: move 3, disc 1 from C to A.");
  const plot = app.page.getByRole("img", { name: "7 at first, 0 after move 9" });
  expect(await plot.locator(".mistake").count()).toBe(2);
  await plot.click({ position: { x: 5, y: 60 } });
  await app.state().toBe("AAA");
  await app.press("Show it");
  await app.press("Next mistake");
  await app.text(".finding").toContain("Mistake 2: move 8");
  await app.press("Next mistake");
  await app.press("Retry from here");
  await app.score().toEqual(["CBA", "2", "7"]);
  await app.type("CB AC BA BC AC");
  await app.text(".verdict").toContain("Optimal");
});

test("a pasted list gets a verdict of its own, or the offer of its puzzle, and the game stays", async () => {
  const app = await openApp("#discs=3&view=review", { device: "phone" });
  const review = async (text: string) => {
    await app.field("Paste a move list").fill(text);
    await app.button("Review moves").tap();
  };
  await app.type("AC AB");
  await app.press("Undo");
  await app.text(".verdict").toBe("After 1 move, 6 still to go.");
  await review("<b>I give up.</b>");
  await app.text(".problem").toMatch(/^No answer: no move was found[^-]*$/);
  await review("A C\nA C\nC B");
  await app.text(".verdict").toMatch(/^Illegal at move 2 .* cannot go on the smaller disc 1/);
  await app.text(".lines .fault").toBe("2");
  expect(await app.page.locator(".finding").count()).toBe(0);
  await review([...solve({ discs: 4 })].map(({ from, to }) => `${"ABC"[from]} ${"ABC"[to]}`).join("\n"));
  await app.text(".offer").toContain("4 discs from A to C");
  expect(await app.page.locator(".verdict, .lines .fault").count()).toBe(0);
  await app.press("Review it for this puzzle anyway");
  await app.text(".verdict").toContain("Illegal");
  await app.press("Review it for that puzzle");
  await app.score().toEqual(["CCCC", "15", "15"]);
  await app.page.reload();
  await app.text(".verdict").toContain("Optimal");
  await app.press("Your game");
  await app.score().toEqual(["CAA", "1", "7"]);
});

test("a game under way is not called incomplete", async () => {
  const app = await openApp("#discs=2&arcs=AB=2,BC,CA&view=review");
  await app.type("AB");
  await app.text(".verdict").toMatch(/^After 1 move, a cost of \d+ still to go\.$/);
});

test("each list is judged against the puzzle that is set up, and the review names it", async () => {
  const app = await openApp("#discs=2&view=review");
  const review = async (discs: number) => {
    await app.field("Paste a move list").fill(formatMoves(solve({ discs }), { template: "{from} {to}" }));
    await app.press("Review moves");
  };
  await review(2);
  await app.text(".checked").toBe("Puzzle: Classic, 2 discs, from A to C.");
  await app.showTab("Puzzle");
  await app.press("One disc more");
  await app.showTab("Review");
  await app.score().toEqual(["AAA", "0", "7"]);
  await app.press("Pasted list");
  await app.score().toEqual(["CC", "3", "3"]);
  await review(3);
  await app.text(".checked").toContain("3 discs");
  await app.text(".verdict").toContain("Optimal");
});

test("a pasted list keeps its place while the game is on the board", async () => {
  const app = await openApp("#discs=2&view=review");
  await app.field("Paste a move list").fill("A C\nC B\nA C\nB C");
  await app.press("Review moves");
  await app.press("Show it");
  await app.score().toEqual(["CA", "1", "3"]);
  await app.press("Your game");
  await app.score().toEqual(["AA", "0", "3"]);
  await app.press("Pasted list");
  await app.score().toEqual(["CA", "1", "3"]);
});

test("a template that was typed stays in view", async () => {
  const app = await openApp("#discs=2&view=review");
  await app.field("Paste a move list").fill("foo oak ~ elm");
  await app.press("Review moves");
  await app.field("Template").fill("foo {from} ~ {to}");
  await app.field("Paste a move list").fill("A B");
  await app.text(".review > .note").toContain("The text has changed");
  expect(await app.field("Template").isVisible()).toBe(true);
});

test("an unreadable line is marked, and a template settles it", async () => {
  const app = await openApp("#discs=2&view=review");
  await app.field("Paste a move list").fill("A -> B\n2 B\nA -> C\nB -> C");
  await app.press("Review moves");
  await app.text(".verdict").toContain("Unreadable");
  await app.text(".lines .fault").toBe("2");
  await app.field("Template").fill("{from} ->");
  await app.press("Review moves");
  await app.text(".problem").toContain("needs {to}");
  await app.field("Template").fill("{from} -> {to}");
  await app.press("Review moves");
  await app.text(".verdict").toContain("Optimal");
  await app.page.reload();
  await app.text(".checked").toContain("Read with your template");
  expect(await app.field("Template").inputValue()).toBe("{from} -> {to}");
});
