import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import saved from "../src/web/app/storage/fixtures/storage-1.json";
import { APP, appOn, openApp, openAppAlone } from "./support/app.js";
import { axeViolations, openPage, serve } from "./support/browser.js";
import { scratchFolder } from "./support/command.js";

async function store(app, entries: Record<string, string>) {
  await app.board.waitFor();
  await app.page.evaluate((entries) => {
    sessionStorage.clear();
    Object.assign(localStorage, entries);
  }, entries);
  await app.page.goto(app.page.url().split("#")[0]);
}

test("a game survives a reload with its history, in each of two tabs", async () => {
  const one = await openApp("#discs=4");
  await one.type("AB AC BC");
  await one.press("Undo");
  const other = appOn(await one.page.context().newPage());
  await other.page.goto(one.page.url().replace(/#.*/, "#discs=4"));
  await other.type("AC");
  await other.state().toBe("CAAA");
  await one.page.evaluate(() => history.replaceState(null, "", "#discs=5"));
  await Promise.all([one.page.reload(), other.page.reload()]);
  await other.score().toEqual(["CAAA", "1", "15"]);
  await one.press("Redo");
  await one.score().toEqual(["CCAA", "3", "15"]);
});

test("the address and the copied link lead to the same position elsewhere", async () => {
  const app = await openApp("#discs=4&pegs=4&rules=cyclic");
  await app.type("AB BC AB");
  await app.press("Copy link");
  await app.sees(app.clipboard).toBe(app.page.url());
  const { hash } = new URL(app.page.url());
  expect(hash).toBe("#v=1&discs=4&pegs=4&rules=cyclic&from=A&to=D&state=CBAA");
  await (await openApp(hash)).state().toBe("CBAA");
});

test("a link into a solution waits for its search", async () => {
  const app = await openApp("#pegs=4&from=ABCDAB&to=DDCBAA&at=0");
  await app.text(".status").toContain("Watching");
  await app.press("Go to end");
  await app.state().toBe("DDCBAA");
});

test("a bad link says what is wrong, as text, and a mended one opens", async () => {
  const app = await openApp("#rules=<img src=x onerror=alert(1)>");
  await app.text(".notice").toContain('"<img src=x onerror=alert(1)>" is not a known rule set');
  expect(await app.page.locator("main img").count()).toBe(0);
  await app.score().toEqual(["AAA", "0", "7"]);
  await app.page.goto(app.page.url().replace(/#.*/, "#discs=2&state=BC"));
  await app.score().toEqual(["BC", "0", "1"]);
  expect(await app.page.locator(".notice").count()).toBe(0);
});

test("storage of version 1 opens", async () => {
  const app = await openApp();
  await store(app, Object.fromEntries(Object.entries(saved).map(([key, value]) => [key, JSON.stringify(value)])));
  await app.score().toEqual(["CCAA", "3", "15"]);
  expect(await app.field("Speed factor").inputValue()).toBe("2.5");
  expect(await app.page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe("dark");
});

test("damaged storage stops nothing, and is overwritten only when asked", async () => {
  const app = await openApp();
  const stored = () => app.page.evaluate(() => localStorage.getItem("hanoi-kit:game"));
  await store(app, { "hanoi-kit:game": '{"version":1,"puz' });
  await app.text(".notice").toContain("damaged");
  await app.type("AC");
  await app.score().toEqual(["CAA", "1", "7"]);
  expect(await stored()).toBe('{"version":1,"puz');
  expect(await axeViolations(app.page)).toEqual([]);
  await app.press("Overwrite it");
  expect(JSON.parse(await stored()).moves).toBe("AC");
});

test("blocked storage stops nothing, and the address still keeps the position", async () => {
  const app = await openAppAlone();
  await app.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await app.page.reload();
  await app.text(".notice").toContain("does not let the page save");
  await app.type("AC");
  await app.page.reload();
  await app.state().toBe("CAA");
});

test("the oldest of many recent games can be resumed, and a full storage is announced", async () => {
  const app = await openApp();
  const games = Array.from({ length: 35 }, (_, index) => {
    const discs = 36 - index;
    return { puzzle: { discs }, origin: "A".repeat(discs), moves: "AB", position: 1 };
  });
  await store(app, { "hanoi-kit:recent-games": JSON.stringify({ version: 1, games }) });
  const rows = app.page.locator(".recent .resume");
  await app.sees(() => rows.count()).toBe(30);
  await app.press("Show older games");
  await app.sees(() => rows.count()).toBe(35);
  await rows.last().click();
  await app.state().toBe("BA");

  await app.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await app.type("AC");
  await app.text(".notice").toContain("storage is full");
  expect(await app.button("Overwrite it").count()).toBe(0);
});

const isControlled = () => navigator.serviceWorker.controller?.state === "activated";

test("after one visit it works offline, with its views and its worker", async () => {
  const folder = join(scratchFolder(), "app");
  cpSync(APP, folder, { recursive: true });
  const url = await serve(folder, { base: "/a/b/", headers: { "Cache-Control": "no-store" } });
  const app = appOn(await openPage(url));
  await app.sees(() => app.page.evaluate(isControlled)).toBe(true);
  await app.page.context().setOffline(true);
  // Going offline does not always reach a service worker's own requests.
  renameSync(join(folder, "assets"), join(folder, "gone"));
  await app.page.goto(`${url}index.html#discs=3&pegs=4&from=ABC`);
  await app.score().toEqual(["ABC", "0", "3"]);
  for (const view of ["review", "learn", "graph", "legend"]) {
    await app.showTab(view);
    await app.page.locator(`hanoi-${view} > *`).first().waitFor();
  }
});

test("a new release shows at the next visit, and old ones are cleared away", async () => {
  const folder = join(scratchFolder(), "app");
  cpSync(APP, folder, { recursive: true });
  const app = appOn(await openPage(await serve(folder)));
  const releases = () => app.page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
  await app.sees(() => app.page.evaluate(isControlled)).toBe(true);
  const edit = (file, old, text) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(old, text));
  let [release] = await releases();
  for (const next of ["second", "third"]) {
    edit("service-worker.js", release, next);
    edit("index.html", /<title>.*</, `<title>${next}<`);
    await app.sees(() => app.page.reload().then(() => app.page.title())).toBe(next);
    await app.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await app.sees(releases).toEqual([release, next]);
    release = next;
  }
});
