import { expect, test } from "vitest";
import { solve } from "../src/index.js";
import { IN_MOTION, openApp, openAppAlone } from "./support/app.js";
import { choosePegs } from "./support/board.js";

const forty = solve({ discs: 40 });
const CURRENT = "[role=option][aria-selected=true]";

test("steps, plays and pauses both ways", async () => {
  const app = await openApp("#discs=3", IN_MOTION);
  await app.press("Step forward");
  await app.press("Step forward");
  await app.press("Step back");
  await app.score().toEqual(["CAA", "0", "7"]);
  await app.field("Speed factor").fill("0.1");
  await app.press("Play");
  await app.state().toBe("CBA");
  await app.press("Pause");
  await app.field("Speed factor").fill("50");
  await app.press("Play");
  await app.state().toBe("CCC");
  await app.press("Run backward");
  await app.state().toBe("AAA");
  for (const typed of ["1e3", "0.5"]) {
    await app.field("Speed factor").selectText();
    await app.page.keyboard.type(typed);
    expect(await app.field("Speed factor").inputValue()).toBe(typed);
  }
  await app.enter("Speed factor", "0");
  await app.text(".problem").toContain("from 0.1");
});

test("the keyboard alone steps and plays, and each step is announced", async () => {
  const app = await openApp("#discs=2&at=0");
  await app.state().toBe("AA");
  await app.page.keyboard.press("ArrowRight");
  await app.text("hanoi-board [aria-live]").toBe("Move 1: disc 1 from A to B.");
  await app.page.keyboard.press("Space");
  await app.state().toBe("CC");
  await app.field("Timeline").press("Home");
  await app.state().toBe("AA");
});

test("the timeline and the move number reach any of 2^40 − 1 moves", async () => {
  const app = await openApp("#discs=40&at=1e11");
  await app.score().toEqual([String(forty.stateAfter(1e11)), "0", "1,099,511,627,775"]);
  await app.enter("Move number", "2^39+12,345");
  await app.state().toBe(String(forty.stateAfter(2 ** 39 + 12_345)));
  await app.field("Timeline").press("ArrowLeft");
  await app.sees(() => app.page.url()).toContain(`at=${2 ** 39 + 12_344}&`);
  await app.field("Timeline").click({ position: { x: 60, y: 18 } });
  const move = await app.field("Move number").inputValue();
  expect(Number(move)).toBeLessThan(2 ** 39);
  await app.state().toBe(String(forty.stateAfter(move)));
  await app.sees(() => app.page.url()).toContain(`at=${move}&`);
  await app.enter("Move number", "soon");
  await app.text(".problem").toContain('Cannot read "soon"');
});

test("fast-forward skips moves", async () => {
  const app = await openApp("#discs=40", { device: "phone", ...IN_MOTION });
  await app.button("Fast-forward").tap();
  await app.sees(async () => Number(await app.field("Move number").inputValue())).toBeGreaterThan(1e9);
  await app.field("Speed factor").fill("1e15");
  await app.state().toBe("C".repeat(40));
  await app.text(".status").toContain("Finished: the goal is reached after 1,099,511,627,775 moves.");
});

test("watching keeps the game, and taking a disc goes on from the state shown", async () => {
  const app = await openApp("#discs=3", { device: "phone", ...IN_MOTION });
  await choosePegs(app.board, "AB", "touch");
  await app.enter("Move number", "4");
  await app.score().toEqual(["BBC", "1", "7"]);
  await app.press("Back to your game");
  await app.state().toBe("BAA");
  await app.enter("Move number", "4");
  await choosePegs(app.board, "BA", "touch");
  await app.score().toEqual(["ABC", "5", "7"]);
});

test("the move list follows the board, and can be clicked, keyed and copied", async () => {
  const app = await openApp("#discs=5");
  await app.field("Show moves").check();
  await app.page.getByRole("option", { name: "4. disc 3 from A to C" }).click();
  await app.state().toBe("BBCAA");
  await app.page.keyboard.press("End");
  await app.text(CURRENT).toBe("31. disc 1 from A to C");
  await app.press("Copy moves");
  await app.text(".move-list [role=status]").toBe("Copied 31 moves.");
  expect((await app.clipboard()).split("\n").slice(14, 16)).toEqual([
    "Move disc 1 from C to B",
    "Move disc 5 from A to C",
  ]);
  await app.press("Restart");
  await app.type("AB BC");
  await app.press("This game");
  await app.text(CURRENT).toBe("2. disc 1 from B to C");
});

test("the move list scrolls through 2^64 − 1 moves", async () => {
  const app = await openApp("#discs=64&at=2^63");
  await app.field("Show moves").check();
  const list = app.page.getByRole("listbox");
  const firstInView = () =>
    list.evaluate((element) => {
      const { top } = element.getBoundingClientRect();
      const row = [...element.querySelectorAll("[role=option]")].find((row) => row.getBoundingClientRect().top >= top);
      return row?.textContent.split(".")[0].replaceAll(",", "");
    });
  await app.text(CURRENT).toBe("9,223,372,036,854,775,808. disc 64 from A to C");
  await list.screenshot();
  const before = BigInt(await firstInView());
  const notches = async () => Number(BigInt(await firstInView()) - before) / 10;
  const turns = [];
  // The wheel finds its target in the last frame drawn, so a busy browser may miss a turn.
  const turnWheel = async () => {
    await list.hover();
    await app.page.mouse.wheel(0, 320);
    turns.push(turns.length + 1);
    return notches();
  };
  await app.sees(turnWheel).not.toBe(0);
  await app.page.setViewportSize({ width: 1280, height: 700 });
  await list.screenshot();
  expect(turns).toContain(await notches());
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await app.page.getByRole("option", { name: "18,446,744,073,709,551,615." }).click();
  await app.state().toBe("C".repeat(64));
  await list.evaluate((element) => element.scrollTo(0, 0));
  await app.sees(firstInView).toBe("1");
});

test("the legend is a live clock, and gives the game back", async () => {
  const app = await openAppAlone("#discs=3", { timezoneId: "Pacific/Auckland", locale: "en-US" });
  const made = (Date.UTC(2030, 0, 1) - Date.UTC(1883, 0, 1)) / 1000;
  const legend = solve({ discs: 64 });
  await app.type("AC");
  await app.page.clock.setFixedTime(Date.UTC(2030, 0, 1));
  await app.showTab("Legend");
  await app.state().toBe(String(legend.stateAfter(made)));
  await app.page.clock.setFixedTime(Date.UTC(2030, 0, 1, 0, 0, 1));
  await app.state().toBe(String(legend.stateAfter(made + 1)));
  await app.field("One move each").selectOption("day");
  await app.text("[role=timer]").toBe((made / 86_400).toLocaleString("en"));
  await app.field("They began on").pressSequentially("0101203");
  await app.text("[role=timer]").toBe((made / 86_400).toLocaleString("en"));
  // It is still the old year in UTC.
  await app.page.clock.setFixedTime(Date.UTC(2029, 11, 31, 12));
  await app.page.keyboard.type("0");
  await app.field("One move each").selectOption("minute");
  await app.page.reload();
  await app.text("[role=timer]").toBe("60");
  await app.showTab("Puzzle");
  await app.score().toEqual(["CAA", "1", "7"]);
});
