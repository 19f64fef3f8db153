import { expect, test } from "vitest";
import { solve } from "../src/index.js";
import { openApp } from "./support/app.js";
import { axeViolations } from "./support/browser.js";

async function openLearn(hash: string, options = {}) {
  const app = await openApp(`#${hash}&view=learn`, options);
  const texts = (selector: string) =>
    app.sees(async () =>
      (await app.page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim()),
    );
  return { ...app, texts, marked: () => app.sees(() => app.board.evaluate((board) => board.marked?.toSorted() ?? [])) };
}

test("the code, the stack, the tree, the counters and the count follow the timeline", async () => {
  const app = await openLearn("discs=4&at=5");
  await app.press("Step forward");
  await app.texts(".listing [aria-current]").toEqual(["move(h, from, to);"]);
  await app
    .texts(".pile li")
    .toEqual(["hanoi(2, C, B, A) line 4", "hanoi(3, A, B, C) line 5", "hanoi(4, A, C, B) line 3"]);
  await app.marked().toEqual([1, 2]);
  await app.texts(".bits tr").toEqual(["Disc 4 3 2 1", "Binary 0 1 1 0", "Gray 0 1 0 1", "Peg A B B A"]);
  await app.texts(".bits td:nth-child(4) mark").toEqual(["1", "0"]);
  await app
    .texts(".recurrence li")
    .toEqual(["T(1) = 2 × 0 + 1 = 1", "T(2) = 2 × 1 + 1 = 3", "T(3) = 2 × 3 + 1 = ?", "T(4) = 2 × T(3) + 1 = ?"]);
  expect(await app.page.locator(".tree .made").count()).toBe(6);

  await app.page.getByRole("button", { name: "hanoi(3, A, B, C)" }).click();
  await app.texts(".listing [aria-current]").toEqual(["hanoi(h - 1, spare, to, from);"]);
  await app.marked().toEqual([1, 2, 3]);
  await app.page.locator(".tree g").last().locator("text").first().click();
  await app.state().toBe("BBBC");
});

test("Next line runs the program, and the board moves when the program does", async () => {
  const app = await openLearn("discs=1");
  const lines = [];
  for (let press = 0; press < 6; press++) {
    await app.button("Next line").press("Enter");
    lines.push(
      `${await app.page.locator(".pile .detail").first().innerText()} ${await app.board.getAttribute("state")}`,
    );
  }
  expect(lines).toEqual(["line 3 A", "line 2 A", "line 4 C", "line 5 C", "line 2 C", "line 6 C"]);
  await app.press("Next line");
  await app.text("hanoi-learn .stepping p").toContain("the tower has arrived");
});

test("move 10^11 of 40 discs is shown like any other", async () => {
  const app = await openLearn("discs=40&at=1e11", { device: "phone", colorScheme: "dark" });
  const { disc, from, to } = solve({ discs: 40 }).move(1e11);
  await app.text(".now").toBe(`Move 100,000,000,000: disc ${disc} from ${"ABC"[from]} to ${"ABC"[to]}`);
  await app.texts(".pile li").toHaveLength(40 - disc + 1);
  const bits = await app.page.locator(".bits tr:nth-child(2) td").allInnerTexts();
  expect(BigInt(`0b${bits.join("")}`)).toBe(10n ** 11n);
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect(await axeViolations(app.page)).toEqual([]);
});

test("a player who leaves the solution is told, and can return", async () => {
  const app = await openLearn("discs=3");
  await app.text(".now").toContain("Step or play");
  await app.type("AC");
  await app.text(".now").toContain("Move 1:");
  await app.type("CB");
  await app.marked().toEqual([]);
  await app.press("Return to it");
  await app.state().toBe("CAA");
});

test("the other lessons show the split, the automaton and a plan's towers", async () => {
  const app = await openLearn("discs=3");
  await app.press("More pegs");
  await app.enter("Move number", "14");
  await app.texts(".stages [aria-current]").toEqual(["Take discs 6–8 to D, with the other 3 7 moves"]);
  await app.texts(".costs td:nth-child(3)").toEqual(["129", "69", "41", "33", "33", "37", "51"]);
  await app.marked().toEqual([6, 7, 8]);
  expect(await axeViolations(app.page)).toEqual([]);

  await app.press("Any two states");
  for (const disc of [5, 4, 3]) await app.press(`Read disc ${disc}`);
  await app.text("hanoi-learn [role=status]").toBe("The score is −2 with 2 discs unread: disc 6 moves twice.");
  await app
    .texts(".way h3")
    .toEqual(["Once 56 moves", `Twice ${solve({ from: "ABBCCA", to: "ACCBAC" }).length} moves`]);
  await app.press("Go to disc 6's move");
  await app.state().toBe("CCCCCB");
  expect(await axeViolations(app.page)).toEqual([]);

  await app.page.goto(app.page.url().replace(/#.*/, "#discs=3&rules=cyclic&at=10&view=learn"));
  await app.texts(".stages [aria-current]").toEqual(["Take discs 1–2 from C to A 5 moves"]);

  await app.page.goto(app.page.url().replace(/#.*/, "#discs=40&rules=bottleneck&at=1e6&view=learn"));
  const { disc, from, to } = solve({ discs: 40, rules: "bottleneck" }).move(1e6);
  await app
    .texts(".stages [aria-current]")
    .toEqual([`Take disc ${disc} from ${"ABC"[from]} to ${"ABC"[to]} 1,000,000`]);
});

test("a student changes the code and sees where it goes wrong, and the game stays", async () => {
  const app = await openLearn("discs=3");
  await app.type("AB AC");
  await app.press("Change the code");
  await app.field("Peg 1 of the second call").selectOption("from");
  await app.press("Run");
  await app
    .texts(".lesson .finding p")
    .toEqual([
      "Move 3, from A to B, is illegal. The top disc on peg A is 3, not 1.",
      "Your second recursive call moves the smaller discs from the start peg. They are on the spare peg by then.",
    ]);
  await app.state().toBe("CBA");
  await app.sees(() => app.board.evaluate((board) => board.refusal?.to)).toBe(1);
  expect(await axeViolations(app.page)).toEqual([]);

  await app.showTab("Puzzle");
  await app.showTab("Learn");
  await app.field("What the base case does").selectOption("move(h, from, to);");
  await app.field("Size of the base case").selectOption("1");
  await app.press("Run");
  await app.texts(".lesson .finding b").toEqual(["After 1 move, the code calls itself for ever."]);
  await app.page.reload();
  await app.showTab("Puzzle");
  await app.state().toBe("BCA");
});

test("copying the moves of one's code counts as help", async () => {
  const app = await openLearn("discs=3");
  await app.press("Change the code");
  await app.press("Step forward");
  await app.showTab("Levels");
  await app.type("AC AB CB AC BA BC AC");
  await app.sees(() => app.page.getByRole("button", { name: /^3 discs/ }).ariaSnapshot()).toContain("1 of 3 stars");
});
