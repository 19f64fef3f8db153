import { expect, test } from "vitest";
import { openApp } from "./support/app.js";
import { drag } from "./support/board.js";
import { axeViolations } from "./support/browser.js";

const UPRIGHT = { device: "phone", viewport: { width: 390, height: 844 } } as const;
const ON_ITS_SIDE = { ...UPRIGHT, viewport: { width: 844, height: 390 } };

test.each(["#discs=10", "#discs=4&rules=magnetic"])("a hint or a step moves no button: %s", async (hash) => {
  const app = await openApp(hash, UPRIGHT);
  await app.board.locator(".base").waitFor();
  const place = () => app.page.locator(".transport").evaluate((bar) => bar.getBoundingClientRect().top + scrollY);
  const before = await place();
  for (const [name, words] of [
    ["Hint", "Hint: move disc 1"],
    ["Step forward", "Watching"],
    ["Hint", "Hint: move disc"],
  ]) {
    await app.button(name).tap();
    await app.text(".status").toContain(words);
    expect(await place(), words).toBe(before);
  }
});

test("the button for one more disc stays under the finger as the board grows", async () => {
  const app = await openApp("#discs=3", UPRIGHT);
  await app.board.locator(".base").waitFor();
  const top = async () => (await app.button("One disc more").boundingBox()).y;
  const before = await top();
  for (let discs = 4; discs <= 10; discs++) {
    await app.button("One disc more").tap();
    await app.state().toBe("A".repeat(discs));
    await app.sees(async () => Math.abs((await top()) - before)).toBeLessThan(5);
  }
});

test("a tab that changes the board's height stays in view, with its panel", async () => {
  const app = await openApp("#discs=3", UPRIGHT);
  const isInView = (selector: string) =>
    app.page.locator(selector).evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  await app.showTab("Legend");
  await app.sees(() => app.board.locator("[data-disc]").count()).toBe(64);
  await app.sees(() => isInView("[role=timer]")).toBe(true);
  await app.showTab("Levels");
  await app.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await app.showTab("Learn");
  await app.sees(() => isInView("hanoi-learn > .segments")).toBe(true);
});

test("40 discs on 16 pegs keep their numbers in either row, and can be dragged between them", async () => {
  const app = await openApp("#discs=40&pegs=16", UPRIGHT);
  const numbers = () => app.sees(() => app.board.locator(".number").count());
  await numbers().toBe(40);
  await drag(app.board, "A", "P", "touch");
  await app.state().toBe(`P${"A".repeat(39)}`);
  await app.press("Go to end");
  await app.state().toBe("P".repeat(40));
  await numbers().toBe(40);
});

test("on its side, a phone keeps the board and the timeline beside the lesson", async () => {
  const app = await openApp("#discs=5&view=learn", ON_ITS_SIDE);
  await app.page.getByRole("heading", { name: "Counting the moves" }).scrollIntoViewIfNeeded();
  for (const part of [app.board, app.button("Step forward")]) {
    const { y, height } = await part.boundingBox();
    expect([y >= 0, y + height <= ON_ITS_SIDE.viewport.height]).toEqual([true, true]);
  }
  await app.page.evaluate(() => scrollTo(0, 0));
  expect(await axeViolations(app.page)).toEqual([]);
});

test("no button leaves the screen of a small phone, on its side or with large text", async () => {
  const app = await openApp("#discs=3", UPRIGHT);
  await app.page.locator("hanoi-setup").waitFor();
  const outside = (fontSize: string) => {
    document.documentElement.style.fontSize = fontSize;
    return [...document.querySelectorAll("button")]
      .filter((button) => button.checkVisibility())
      .filter(
        (button) =>
          button.getBoundingClientRect().right > visualViewport.width || button.scrollWidth > button.clientWidth + 1,
      )
      .map((button) => button.ariaLabel ?? button.textContent);
  };
  for (const [width, height, text] of [
    [740, 340, ""],
    [640, 320, ""],
    [320, 568, ""],
    [375, 667, "200%"],
  ]) {
    await app.page.setViewportSize({ width, height });
    await app.sees(() => app.page.evaluate(outside, text)).toEqual([]);
    // The board takes its new size a frame later.
    await app.sees(() => app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("a goal of many discs leaves the game's buttons on the screen", async () => {
  const app = await openApp("#discs=3&rules=antwerp", { device: "phone" });
  await app.board.locator(".base").waitFor();
  const { y, height } = await app.button("Hint").boundingBox();
  expect(y + height).toBeLessThan(app.page.viewportSize().height);
});

test("Review game brings its plot into view", async () => {
  const app = await openApp("#discs=3", UPRIGHT);
  await app.type("AC AB CB AC BA BC AC");
  await app.button("Review game").tap();
  const bottom = () => app.page.locator(".plot").evaluate((plot) => plot.getBoundingClientRect().bottom);
  await app.sees(bottom).toBeLessThan(UPRIGHT.viewport.height);
});
