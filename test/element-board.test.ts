import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { choosePegs, drag, pegButton } from "./support/board.js";
import { axeViolations, openPage, serve, withoutWebGL } from "./support/browser.js";
import { ROOT, run } from "./support/command.js";
import {
  eventually,
  lecture,
  lectureAddress,
  site,
  skipPainting,
  stateOf,
  textOf,
  visit,
  writePage,
} from "./support/element-page.js";

/** Scattered ends on four pegs have no formula, so the target comes from a worker. */
const SEARCHED_GAME = '<hanoi-game pegs="4" from="AB" to="BA"></hanoi-game>';
const CALM_PHONE = { device: "phone", reducedMotion: "reduce" };

const set = (board, properties) => board.evaluate((element, given) => void Object.assign(element, given), properties);
const placeOf = (board, disc) => board.locator(`[data-disc="${disc}"]`).getAttribute("transform");

describe("the board", () => {
  test("reflects its state, however that is given", async () => {
    const { board } = await lecture('<hanoi-board discs="3" state="b"></hanoi-board>');
    await stateOf(board).toBe("BBB");
    await set(board, { discs: 4 });
    await stateOf(board).toBe("BBBB");
    await board.evaluate((element) => element.setAttribute("state", "b"));
    await stateOf(board).toBe("BBBB");
    await set(board, { state: [[4, 1], [2], [], [3]] });
    await stateOf(board).toBe("ABDA");
    expect(await board.getByRole("img").getAttribute("aria-label")).toBe(
      "Board. Peg A: discs 1, 4 from the top. Peg B: disc 2. Peg C: empty. Peg D: disc 3.",
    );
    await set(board, { state: "A?" });
    await textOf(board.getByRole("alert")).toMatch(/^The state has "\?"/);
  });

  test.each([
    ["no-preference", false],
    ["reduce", true],
  ])("with a motion setting of %s, a move is there at once: %s", async (reducedMotion, isThere) => {
    const { board } = await lecture('<hanoi-board state="AAA" duration="600000"></hanoi-board>', { reducedMotion });
    await set(board, { state: "CAA" });
    const early = await placeOf(board, 1);
    await set(board, { state: "BBB" });
    await set(board, { state: "CAA" });
    expect(early === (await placeOf(board, 1))).toBe(isThere);
  });

  test("reports gestures and changes nothing itself", async () => {
    const { page, board } = await lecture('<hanoi-board state="AAA" interactive></hanoi-board>');
    await board.evaluate((element) => {
      window.gestures = [];
      element.addEventListener("hanoi-gesture", ({ detail }) => {
        gestures.push(Object.values(detail).join());
        element.held = detail.kind === "pick" ? detail.peg : undefined;
      });
    });
    await drag(board, "A", "C");
    await pegButton(board, "A").evaluate((button) => button.click());
    await page.keyboard.press("Escape");
    expect(await page.evaluate("gestures")).toEqual([
      "pick,0,mouse",
      "drop,2,mouse",
      "pick,0,keyboard",
      "cancel,0,keyboard",
    ]);
    await stateOf(board).toBe("AAA");
  });

  test("puts 16 pegs in rows on a phone and in one row on a desktop, and numbers 40 discs", async () => {
    const state = "ABCDEFGHIJKLMNOP".repeat(3).slice(0, 40);
    const { page, board } = await lecture(`<hanoi-board pegs="16" state="${state}" interactive></hanoi-board>`);
    const rows = () => board.locator("button").evaluateAll((all) => new Set(all.map((peg) => peg.offsetTop)).size);
    await eventually(rows).toBe(1);
    await page.setViewportSize({ width: 375, height: 667 });
    await eventually(rows).toBe(2);
    expect(await board.locator(".number").count()).toBe(40);
    expect((await board.boundingBox()).height).toBeLessThan(667);
  });

  test("shows marks, arrows, faces and given colours, or what is wrong", async () => {
    const { page, board } = await lecture(
      `<hanoi-board rules="cyclic" discs="5"></hanoi-board>
      <hanoi-diagram rules="magnetic" state="AB:RB"></hanoi-diagram>
      <hanoi-board rules="london" state="[[2,1],[3],[]]" no-numbers colors="red, green, rgb(0, 0, 255)"></hanoi-board>
      <hanoi-board></hanoi-board><hanoi-board discs="3" to="B"></hanoi-board>`,
    );
    await set(board, { marked: [1, 2] });
    expect(await board.locator(".marked .number").allTextContents()).toEqual(["1", "2"]);
    expect(await board.locator(".allowed .arrow").count()).toBe(3);
    expect(await page.locator("hanoi-diagram .number").allTextContents()).toEqual(["1R", "2B"]);
    const balls = page.locator("[no-numbers]");
    const fills = await balls.locator(".body").evaluateAll((all) => all.map((body) => body.getAttribute("fill")));
    expect([fills, await balls.locator(".number").count()]).toEqual([["#ff0000", "#008000", "#0000ff"], 0]);
    expect(await balls.getByRole("img").getAttribute("aria-label")).toContain("Peg A: balls red, green from the top.");
    expect(await page.getByRole("alert").allTextContents()).toEqual([
      expect.stringContaining("<hanoi-board> has nothing to show"),
      expect.stringContaining('no attribute "to"'),
    ]);
  });
});

describe("3D", () => {
  test("is fetched on demand, is played by touch and keys, orbits, and renders only on a change", async () => {
    const { page, board } = await lecture("<hanoi-game></hanoi-game>", CALM_PHONE);
    const scripts = () => page.evaluate("document.scripts.length");
    expect(await scripts()).toBe(1);
    await page.evaluate(() => {
      const { clear } = WebGL2RenderingContext.prototype;
      window.renders = 0;
      WebGL2RenderingContext.prototype.clear = function (mask) {
        renders++;
        clear.call(this, mask);
      };
    });
    await page.getByRole("button", { name: "3D" }).tap();
    await board.locator("canvas").waitFor();
    expect(await scripts()).toBe(2);
    await choosePegs(board, "AC", "touch");
    await drag(board, "A", "B", "touch");
    await page.keyboard.type("cb");
    await stateOf(board).toBe("BBA");
    expect(await board.locator(".number").count()).toBe(3);

    const before = await pegButton(board, "A").boundingBox();
    await drag(board, "C", "B", "touch");
    await eventually(() => pegButton(board, "A").boundingBox()).not.toEqual(before);
    await stateOf(board).toBe("BBA");
    expect(await axeViolations(page)).toEqual([]);

    const soFar = await page.evaluate("renders");
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
    expect([soFar > 0, await page.evaluate("renders")]).toEqual([true, soFar]);

    await board.locator("canvas").evaluate((canvas) => {
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    });
    await textOf(board.locator(".notice")).toBe("The browser has stopped the 3D view, so the board is shown in 2D.");
  });

  test("a peg in any row can be tapped at its foot and at its middle", async () => {
    const { page, board } = await lecture('<hanoi-board discs="12" pegs="16" interactive></hanoi-board>', CALM_PHONE);
    await skipPainting(page);
    await set(board, { view: "3d" });
    await board.locator("canvas").waitFor();
    await set(board, { held: 0 });
    await page.evaluate("pegs = ''; addEventListener('hanoi-gesture', ({ detail }) => pegs += detail.peg + ' ')");
    await choosePegs(board, "BEGLP", "touch");
    for (const peg of [2, 5]) {
      const { x, y } = await board.locator(".tag").nth(peg).boundingBox();
      await page.touchscreen.tap(x + 9, y - 12);
    }
    expect(await page.evaluate("pegs")).toBe("1 4 6 11 15 2 5 ");
  });

  test("without WebGL it falls back to 2D, says so, and fetches nothing", async () => {
    const page = await openPage();
    const board = page.locator("hanoi-board");
    await withoutWebGL(page);
    await page.goto(await lectureAddress('<hanoi-game view="3d"></hanoi-game>'));
    await textOf(board.locator(".notice")).toMatch(/^3D needs WebGL.*shown in 2D\.$/);
    expect(await page.locator("hanoi-game").getAttribute("view")).toBe("2d");
    expect(await page.evaluate("document.scripts.length")).toBe(1);
    await choosePegs(board, "AB");
    await stateOf(board).toBe("BAA");
  });
});

test("a board shows where its container takes its width from it, and fits a narrow one", async () => {
  const cell = '<td><hanoi-board state="AAB"></hanoi-board></td>';
  const { page } = await lecture(`<table><tr>${cell}${cell}</tr></table>`, CALM_PHONE);
  await eventually(() => page.locator("[data-disc]").count()).toBe(6);
  expect((await page.locator("hanoi-board").last().boundingBox()).width).toBeGreaterThan(150);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(page.viewportSize().width);
});

describe("one script tag", () => {
  const ways = {
    "under a strict content policy": async () => (await lecture(SEARCHED_GAME, CALM_PHONE)).page,
    "from a file": () => visit(pathToFileURL(join(site, writePage(SEARCHED_GAME))).href, CALM_PHONE),
    "from another origin": async () => {
      const tag = `<script src="${await serve(site)}script/hanoi-element.js"></script>`;
      return visit((await serve(site)) + writePage(SEARCHED_GAME, tag), CALM_PHONE);
    },
  };

  test.each(Object.keys(ways))("%s, it searches in a worker and finds its 3D view", async (way) => {
    const page = await ways[way]();
    await textOf(page.getByLabel("Target moves")).toBe("3");
    await skipPainting(page);
    await page.getByRole("button", { name: "3D" }).tap();
    await page.locator("canvas").waitFor();
  });

  test("a missing 3D file leaves the board in 2D", async () => {
    const page = await openPage(await lectureAddress("<hanoi-game></hanoi-game>"), {
      expectedErrors: /hanoi-element-3d/,
    });
    await page.route("**/hanoi-element-3d.js", (route) => route.fulfill({ status: 404 }));
    await page.getByRole("button", { name: "3D" }).click();
    await textOf(page.locator(".notice")).toBe("The 3D view could not be loaded, so the board is shown in 2D.");
  });
});

test("Node can import the module, whose board takes the library's states", () => {
  const input = `
    import { solve } from "hanoi-kit";
    import { HanoiBoard } from "hanoi-kit/element";
    const board = new HanoiBoard();
    board.state = solve({ discs: 2, pegs: 4 }).stateAfter(0);
    console.log(board.state);
    // The script-tag file has a class State of its own.
    const { State } = await import("./dist/engine/core/state.js?copy");
    board.state = new State({ pegs: 4, places: new Uint8Array(2) });
    console.log(board.state);`;
  expect(run(process.execPath, ["--input-type=module"], { cwd: ROOT, input })).toEqual({
    status: 0,
    stdout: "AA\n[[2,1],[],[],[]]\n",
    stderr: "",
  });
});
