import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openApp, openAppAlone } from "./support/app.js";
import { choosePegs } from "./support/board.js";
import { axeViolations, withoutWebGL } from "./support/browser.js";

test.each([
  ["desktop", "light"],
  ["phone", "dark"],
])("every view is accessible and fits the window: %s, %s", async (device, colorScheme) => {
  const app = await openApp("#discs=3", { device, colorScheme });
  const { width } = app.page.viewportSize();
  const inspect = async (selector: string) => {
    await app.page.locator(selector).first().waitFor();
    expect(await axeViolations(app.page), selector).toEqual([]);
    expect(await app.page.evaluate(() => document.documentElement.scrollWidth), selector).toBe(width);
  };
  await app.field("Show moves").check();
  await inspect("hanoi-setup");
  await app.type("AB BC AB CB AC BA BC AC");
  await app.showTab("Levels");
  await inspect(".levels .won");
  await app.showTab("Review");
  await inspect(".plot");
  await app.showTab("Learn");
  await inspect("hanoi-learn h2");
  await app.showTab("Graph");
  await inspect("hanoi-graph canvas");
  await app.showTab("Legend");
  await inspect("[role=timer]");
  await app.page.goto(app.page.url().replace(/#.*/, `#pegs=16&rules=cyclic&from=${"ABCDEFGHIJ".repeat(4)}&to=P`));
  await app.field("Goal").selectOption("Arrange it myself");
  await inspect(".status .primary");
  await app.page.goto(app.page.url().replace(/#.*/, `#discs=40&to=${"ABCCB".repeat(8)}`));
  await app.press("Enlarge");
  await inspect("#large-goal:popover-open");
});

test("the tabs and the theme work by keyboard", async () => {
  const app = await openApp();
  await app.page.getByRole("tab", { name: "Puzzle" }).press("ArrowRight");
  await app.page.keyboard.press("Enter");
  await app.text("#tab-panel").toContain("0 of 90 stars");
  await app.state().toBe("AAA");
  await app.button("Theme: system").press("Space");
  await app.page.keyboard.press("Space");
  await app.sees(() => app.page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe("dark");
});

test("the first load is under 100 kB; pictures and a playable 3D board come on demand", async () => {
  const app = await openApp("", { viewport: { width: 420, height: 600 } });
  const loaded = () =>
    app.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await app.state().toBe("AAA");
  const addresses = [app.page.url(), ...(await loaded()).split(",")];
  const files = await Promise.all(addresses.map(async (address) => (await fetch(address)).arrayBuffer()));
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThan(100_000);
  expect(await loaded()).not.toMatch(/three|picture/);
  for (const [format, start] of [
    ["SVG", /^<svg.*Tower of Hanoi: 3 discs/s],
    ["PNG", /^.PNG/],
  ]) {
    const download = app.page.waitForEvent("download");
    await app.press("Save a picture");
    await app.press(`Save the board as ${format}`);
    expect(readFileSync(await (await download).path(), "latin1")).toMatch(start);
  }
  await app.press("3D");
  await app.board.locator("canvas").waitFor();
  expect(await loaded()).toContain("three");
  await choosePegs(app.board, "AC");
  await app.score().toEqual(["CAA", "1", "7"]);
  const peg = app.board.locator("[data-peg=A]");
  const place = await peg.getAttribute("style");
  await peg.press("Shift+ArrowLeft");
  await app.press("Reset view");
  await app.button("Reset view").waitFor({ state: "detached" });
  expect(Number.parseFloat((await peg.getAttribute("style")).slice(5))).toBeCloseTo(Number.parseFloat(place.slice(5)));
});

test("without WebGL the board stays in 2D and says so", async () => {
  const app = await openAppAlone("", { expectedErrors: /WebGL/ });
  await withoutWebGL(app.page);
  await app.page.reload();
  await app.press("3D");
  await app.text("hanoi-board .notice").toContain("2D");
  expect(await app.button("3D").getAttribute("aria-pressed")).toBe("false");
});

test("a view that cannot be loaded says so", async () => {
  const app = await openAppAlone("", { expectedErrors: /Failed to load/ });
  await app.page.route(/legend/, (route) => route.abort());
  await app.showTab("Legend");
  await app.text(".problem").toContain("could not be loaded");
});
