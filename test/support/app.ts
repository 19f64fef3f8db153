// Drives the built web app as a person does: by the names of its controls.

import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { borrowPage, type Looks, openPage, type PageOptions, serve, USUAL_WINDOW } from "./browser.js";
import { ROOT } from "./command.js";

export const APP = join(ROOT, "dist/app");
/** For a test of input or playback while discs are in the air. */
export const IN_MOTION = { reducedMotion: "no-preference" } as const;
const PATIENCE = { timeout: 30_000, interval: 20 };

/** Under a sub-path, and on a new port, which gives it empty storage. */
const serveApp = () => serve(APP, { base: "/course/hanoi/" });

/** Opens the app with the service worker off. */
export async function openApp(hash = "", looks: Looks = {}) {
  return appOn(await borrowPage((await serveApp()) + hash, looks));
}

/** The same in a window that no other test uses, for a test that alters the browser. */
export async function openAppAlone(hash = "", options: PageOptions = {}) {
  return appOn(await openPage((await serveApp()) + hash, { ...USUAL_WINDOW, ...options }));
}

export function appOn(page: Page) {
  const board = page.locator("hanoi-board");
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const sees = (read: () => unknown) => expect.poll(read, PATIENCE);
  return {
    page,
    board,
    field,
    button,
    sees,
    press: (name: string) => button(name).click(),
    showTab: (name: string) => page.getByRole("tab", { name }).click(),
    async enter(name: string, text: string) {
      await field(name).fill(text);
      await field(name).press("Enter");
    },
    /** Moves such as `"AC AB"`, by the pegs' letters. */
    async type(moves: string) {
      await board.waitFor();
      await page.keyboard.type(moves.replaceAll(" ", "").toLowerCase());
    },
    state: () => sees(() => board.getAttribute("state")),
    /** The state, the count of moves and Target moves. */
    score: () =>
      sees(() =>
        page.evaluate(() => {
          const labels = [...document.querySelectorAll("label")];
          const figure = (name: RegExp) => labels.find((label) => name.test(label.textContent))?.control.textContent;
          const state = document.querySelector("hanoi-board")?.getAttribute("state");
          return [state, figure(/^(Your moves|Moves shown)$/), figure(/^Target moves$/)];
        }),
      ),
    text: (selector: string) => sees(async () => (await page.locator(selector).innerText()).replace(/\s+/g, " ")),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  };
}
