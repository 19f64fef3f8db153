import { expect, test } from "vitest";
import { openApp } from "./support/app.js";
import { axeViolations } from "./support/browser.js";

async function openGraph(hash: string, options = {}) {
  const app = await openApp(`#${hash}&view=graph`, options);
  const canvas = app.page.locator("hanoi-graph canvas");
  /** How many pixels of the map have the colour of one of its custom properties. */
  const painted = (property: string) =>
    app.sees(() =>
      canvas.evaluate((element, name) => {
        const probe = element.appendChild(document.createElement("span"));
        probe.style.color = `var(${name})`;
        const [red, green, blue] = getComputedStyle(probe).color.match(/\d+/g).map(Number);
        const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
        const wanted = (red | (green << 8) | (blue << 16) | (255 << 24)) >>> 0;
        return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length;
      }, property),
    );
  return {
    ...app,
    canvas,
    painted,
    map: app.page.getByRole("application"),
    chosen: () => app.sees(() => app.field("Chosen state").inputValue()),
    toggle: (name: string) => app.page.getByRole("button", { name }).click(),
  };
}

test("a click chooses a state, to put on the board or to make the start or the goal", async () => {
  const app = await openGraph("discs=3");
  await app.painted("--shortest").toBeGreaterThan(0);
  const { width, height } = await app.canvas.boundingBox();
  const apex = (height - Math.min(height - 60, ((width - 60) * Math.sqrt(3)) / 2)) / 2;
  await app.canvas.click({ position: { x: width / 2, y: apex } });
  await app.chosen().toBe("BBB");
  await app.press("Make goal");
  await app.sees(() => app.page.url()).toContain("to=B");
  await app.enter("Chosen state", "cab");
  await app.text(".state-card .note").toBe("7 moves from the start, 2 moves to the goal.");
  await app.press("Put on board");
  await app.state().toBe("CAB");
  await app.enter("Chosen state", "ccc");
  await app.press("Make start");
  await app.score().toEqual(["CCC", "0", "7"]);
  await app.enter("Chosen state", "ABD");
  await app.text(".state-card .problem").toContain("D");
  expect(await axeViolations(app.page)).toEqual([]);
  await app.button("Make goal").click({ force: true });
  await app.score().toEqual(["CCC", "0", "7"]);
  await app.field("Chosen state").fill("ACC");
  await app.press("Make goal");
  await app.score().toEqual(["CCC", "0", "1"]);
});

test("each overlay is drawn when it is switched on", async () => {
  const app = await openGraph("from=AAB&to=BBA");
  await app.painted("--shortest").toBeGreaterThan(1000);
  await app.painted("--second").toBe(0);
  await app.painted("--longest").toBe(0);
  await app.toggle("Longest");
  await app.painted("--longest").toBeGreaterThan(200);
  await app.toggle("Longest");
  await app.field("Colour").selectOption("fromStart");
  await app.painted("--heat-4").toBeGreaterThan(50);

  await app.page.goto(app.page.url().replace(/#.*/, "#from=AB&to=BA&view=graph"));
  await app.painted("--second").toBeGreaterThan(1000);
  await app.toggle("Both shortest");
  await app.painted("--shortest").toBe(0);
  await app.painted("--trail").toBeLessThan(700);
  await app.type("AC BA");
  await app.painted("--trail").toBeGreaterThan(700);
});

test("the keyboard zooms from 531,441 states down to one, and walks the graph", async () => {
  const app = await openGraph("discs=12");
  await app.text(".key").toMatch(/^531,441 states .* states a point;/);
  for (let press = 0; press < 10; press++) await app.map.press("+");
  await app.text(".key").not.toContain("a point");
  for (const key of ["ArrowRight", "ArrowRight"]) await app.map.press(key);
  await app.state().toBe("A".repeat(12));
  await app.map.press("Enter");
  await app.state().toBe(`BC${"A".repeat(10)}`);
  await app.map.press("0");
  await app.text(".key").toContain("a point");
});

test("on a phone, a tap chooses and a pinch zooms", async () => {
  const app = await openGraph("discs=7", { device: "phone", colorScheme: "dark" });
  await app.text(".key").toContain("3 states a point");
  await app.canvas.evaluate((canvas) => canvas.scrollIntoView({ block: "end" }));
  const box = await app.canvas.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height - 45];
  await app.page.touchscreen.tap(x + 60, y);
  await app.chosen().toMatch(/C$/);
  const devtools = await app.page.context().newCDPSession(app.page);
  const fingers = (gap) => [-gap, gap].map((offset, id) => ({ id, x: x + offset, y }));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(20) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(90) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await app.text(".key").not.toContain("a point");
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect(await axeViolations(app.page)).toEqual([]);
});

test("other rules are laid out, and a graph that is too large offers a smaller one", async () => {
  const app = await openGraph("discs=6&pegs=7");
  await app.text("hanoi-graph .instead").toContain("117,649 states");
  await app.press("Use 3 discs");
  await app.text(".key").toContain("343 states");
  await app.page.goto(app.page.url().replace(/#.*/, "#rules=london&view=graph"));
  await app.text(".key").toContain("36 states");
  await app.painted("--shortest").toBeGreaterThan(500);
  await app.page.goto(app.page.url().replace(/#.*/, "#discs=40&view=graph"));
  await app.text(".key").toContain("1.2×10¹⁹ states");
});
