import { expect, test } from "vitest";
import { IN_MOTION, openApp } from "./support/app.js";
import { choosePegs, drag } from "./support/board.js";

const BEST = "AC AB CB AC BA BC AC";
/** Far too large for a proof in the page's few seconds. */
const HARD = "#pegs=4&from=ABCDDCBAACBDBDACCADBBACD&to=DACBBCADDBCACABDBDCAADCB";

test.each([
  ["keyboard", "desktop", ({ type }) => type(BEST)],
  ["taps", "phone", ({ board }) => choosePegs(board, BEST, "touch")],
])("a first game by %s on a %s wins the first level", async (_, device, play) => {
  const app = await openApp("", { device, ...IN_MOTION });
  await app.score().toEqual(["AAA", "0", "7"]);
  await app.text(".status").toContain("Move every disc to peg C.");
  await play(app);
  await app.score().toEqual(["CCC", "7", "7"]);
  await app.text(".status").toContain("Solved in 7 moves: the minimum!");
  await app.button("Next level").press("Enter");
  await app.score().toEqual(["AAAA", "0", "15"]);
  await app.text(":focus").toContain("Move every disc to peg C.");
});

test("after moves by mouse, the arrows and the space bar are the page's", async () => {
  const app = await openApp("", IN_MOTION);
  await choosePegs(app.board, "AC");
  await drag(app.board, "A", "B");
  await app.page.keyboard.press("ArrowLeft");
  await app.score().toEqual(["CAA", "1", "7"]);
  await choosePegs(app.board, "AB");
  await app.page.keyboard.press("Space");
  await app.text(".status").toContain("Watching the solution.");
});

test("a refused or put-back disc is no move, and going over the target ends nothing", async () => {
  const app = await openApp("#discs=2");
  await app.type("AA AB AB");
  await app.board.locator(".refusal", { hasText: "Disc 2 cannot go on the smaller disc 1." }).waitFor();
  await app.score().toEqual(["BA", "1", "3"]);
  await app.type("BC CB AC BC");
  await app.text(".status").toContain("Solved in 5 moves; the minimum is 3.");
});

test("undo, redo and restart, by button and key; a restart can be taken back", async () => {
  const app = await openApp("#discs=3");
  await app.type("AC AB CB");
  await app.press("Undo");
  await app.page.keyboard.press("Control+z");
  await app.score().toEqual(["CAA", "1", "7"]);
  await app.press("Redo");
  await app.page.keyboard.press("ArrowRight");
  await app.score().toEqual(["BBA", "3", "7"]);
  await app.press("Restart");
  await app.score().toEqual(["AAA", "0", "7"]);
  await app.press("Back to your last game");
  await app.score().toEqual(["BBA", "3", "7"]);
});

test.each(["#discs=4&pegs=4", "#discs=2&rules=bicolor"])(
  "hints lead from a stray state to the goal of %s",
  async (link) => {
    const app = await openApp(link);
    await app.type("AB BC");
    const status = app.page.locator(".status");
    for (let hints = 0; !(await status.innerText()).includes("Solved"); hints++) {
      expect(hints).toBeLessThan(12);
      await app.page.keyboard.press("?");
      await app.text(".status").toMatch(/Hint: move .+ from/);
      await app.type(
        /from (.) to (.)/
          .exec(await status.innerText())
          .slice(1)
          .join(""),
      );
    }
    await app.text(".status").toContain("with help");
  },
);

test("finishing from here makes the remaining moves", async () => {
  const app = await openApp("#discs=4", { device: "phone", ...IN_MOTION });
  await choosePegs(app.board, "AC", "touch");
  await app.field("Speed factor").fill("50");
  await app.button("Finish it from here").tap();
  await app.score().toEqual(["CCCC", "16", "15"]);
});

test("the form sets up every rule set, also while a disc is held", async () => {
  const app = await openApp("", IN_MOTION);
  await app.type("A");
  await app.press("One disc more");
  await app.type("AB");
  await app.score().toEqual(["BAAA", "1", "15"]);
  await app.enter("Pegs", "4");
  await app.score().toEqual(["AAAA", "0", "9"]);
  await app.field("Rules").selectOption("star");
  await app.score().toEqual(["BBBB", "0", "20"]);
  await app.enter("Pegs", "3");
  await app.enter("Discs", "3");
  await app.field("Rules").selectOption("cyclic");
  await app.score().toEqual(["AAA", "0", "21"]);
  await app.field("Rules").selectOption("linear");
  await app.score().toEqual(["AAA", "0", "26"]);
  await app.field("Rules").selectOption("arcs");
  await app.enter("Arrows", "AB,BA");
  await app.text(".status").toContain("cannot be reached");
  await app.field("Rules").selectOption("magnetic");
  await app.enter("To state", "C:B");
  await app.score().toEqual(["AAA:RRR", "0", "11"]);
  await app.field("Rules").selectOption("london");
  await app.state().toBe("[[3,2,1],[],[]]");
  await app.sees(() => app.page.locator("hanoi-diagram").getAttribute("state")).toBe("[[],[2,1],[3]]");
  await app.field("Rules").selectOption("bottleneck");
  await app.enter("Slack", "3");
  await app.score().toEqual(["[[3,2,1],[],[]]", "0", "5"]);
  await app.field("Rules").selectOption("antwerp");
  await app.press("One size fewer");
  await app.score().toEqual(["[[2r,1r],[2g,1g],[2b,1b]]", "0", "22"]);
  await app.field("Goal").selectOption("Any tower");
  await app.text(".status").toContain("one peg, whichever you like");
});

test("the form refuses what does not fit, says why, and keeps the game", async () => {
  const app = await openApp();
  await app.type("AC");
  await app.enter("Discs", "41");
  await app.text(".problem").toContain("1 to 40 discs");
  await app.enter("From state", "A1");
  await app.text(".problem").toContain('has "1" where the peg of disc 2 should be');
  await app.score().toEqual(["CAA", "1", "7"]);
  await app.enter("Move number", "1e11");
  await app.text(".transport .problem").toContain("There is no move 100,000,000,000");
  await app.enter("Pegs", "4");
  await app.page.keyboard.type("ad");
  await app.score().toEqual(["DAA", "1", "5"]);
  expect(await app.page.locator(".problem").count()).toBe(0);
});

test("a start and a goal can be arranged on the board, or drawn at random", async () => {
  const app = await openApp("", { device: "phone" });
  await app.field("Start").press("ArrowUp");
  await choosePegs(app.board, "AB AB", "touch");
  await app.field("Goal").selectOption("Arrange it myself");
  await app.board.scrollIntoViewIfNeeded();
  await drag(app.board, "C", "A", "touch");
  await app.press("Copy link");
  await app.sees(app.clipboard).toContain("from=BBA&to=ACC");
  await app.press("Done");
  await app.score().toEqual(["BBA", "0", "3"]);
  await app.field("Discs").selectText();
  await app.page.keyboard.type("12\n");
  await app.state().toBe("BBAAAAAAAAAA");
  const before = await app.field("From state").inputValue();
  await app.field("Start").selectOption("Random");
  await app.state().not.toBe(before);
});

test("a focused control keeps its keys and its text", async () => {
  const app = await openApp();
  await app.type("AC");
  await app.field("Discs").selectText();
  await app.page.keyboard.type("4ab1\n");
  await app.text(".problem").toContain("not 41");
  await app.score().toEqual(["CAA", "1", "7"]);
  await app.field("Rules").pressSequentially("rainbow");
  expect(await app.field("Rules").inputValue()).toBe("rainbow");
  await app.text("#your-moves").toBe("0");
  await app.showTab("Legend");
  await app.field("Move number").click();
  const time = await app.page.getByRole("timer").innerText();
  await app.text("[role=timer]").not.toBe(time);
  await app.page.keyboard.type("12");
  expect(await app.field("Move number").inputValue()).toBe("12");
});

test("a double tap on Done begins the game, and one on × forgets one game, which can be brought back", async () => {
  const app = await openApp("#discs=4", { device: "phone" });
  const doubleTap = async (button) => {
    await button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button.boundingBox();
    for (const _ of [1, 2]) await app.page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await app.type("AB AC");
  await app.press("Restart");
  await app.type("AC");
  await app.field("Start").selectOption("Arrange it myself");
  await choosePegs(app.board, "AB", "touch");
  await doubleTap(app.button("Done"));
  await app.score().toEqual(["BAAA", "0", "14"]);
  await doubleTap(app.page.getByRole("button", { name: /^Forget/ }).first());
  await app.text(".recent").toMatch(/^Recent games Forgotten: [^→]+ A → C 2 moves · .*\d:\d\d[^→]*$/);
  await app.press("Bring it back");
  await app.text(".recent").toMatch(/1 move .* 2 moves/);
});

test("the ladder keeps the best result", async () => {
  const app = await openApp("#view=levels");
  const level = app.page.getByRole("button", { name: /^3 discs/ });
  await app.type(`AB BC ${BEST.slice(3)}`);
  await app.sees(() => level.ariaSnapshot()).toContain("2 of 3 stars best: 8 moves");
  await level.click();
  await app.type(BEST);
  await level.click();
  await app.type(`AB BA ${BEST}`);
  await app.page.reload();
  await app.sees(() => level.ariaSnapshot()).toContain("3 of 3 stars best: 7 moves");
});

test("a search leaves the game playable, can be cancelled, and ends on the best known", async () => {
  const app = await openApp(HARD);
  await app.sees(() => app.field("Target moves").textContent()).toMatch(/^\d+$/);
  await app.text("#target-note").toBe("(best known)");
  await app.press("Search longer");
  await app.text("#target-note").toContain("searching");
  await app.type("AB");
  await app.sees(() => app.field("Your moves").textContent()).toBe("1");
  await app.press("Cancel");
  await app.text("#target-note").toBe("(best known)");
  await app.sees(() => app.page.workers().length).toBe(0);
});

test("a look at other rules, or a start of another size, leaves the player's puzzle as it was", async () => {
  const app = await openApp("#from=BCBA&to=AACC");
  for (const rules of ["london", "bicolor", "classic"]) await app.field("Rules").selectOption(rules);
  await app.state().toBe("BCBA");
  await app.enter("From state", "ABC");
  await app
    .text("hanoi-setup .problem")
    .toBe("That has 3 discs but the puzzle has 4; correct it, or change Discs first.");
  expect(await app.field("To state").inputValue()).toBe("AACC");
});
