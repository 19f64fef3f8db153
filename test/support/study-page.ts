// Takes a built study as a participant does.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrowserContext, Page } from "playwright-core";
import { expect } from "vitest";
import { openPage, type PageOptions } from "./browser.js";
import { hanoi, scratchFile, scratchFolder } from "./command.js";

export const ONE_MOVE = { from: "AB", to: "BB" };

export function build(protocol: object, folder = scratchFolder()) {
  const { status, stderr } = hanoi([
    "study",
    "build",
    scratchFile(JSON.stringify(protocol), "pilot.json"),
    "--out",
    folder,
  ]);
  expect(status, stderr).toBe(0);
  const key = /\w{4}(-\w{4}){3}/.exec(stderr)?.[0];
  return { folder, key, stderr, url: pathToFileURL(join(folder, "index.html")).href };
}

/** A trial's outcome stays for a second, which few tests need to see. */
export function skipFeedback(context: BrowserContext) {
  return context.addInitScript(() =>
    // By then a test's own clock is installed.
    addEventListener("DOMContentLoaded", () => {
      const after = setTimeout;
      window.setTimeout = (callback, delay, ...rest) => after(callback, delay === 1000 ? 0 : delay, ...rest);
    }),
  );
}

/** As `openPage`, without the wait after each trial. */
export async function openStudy(url?: string, options?: PageOptions) {
  const page = await openPage(undefined, options);
  await skipFeedback(page.context());
  if (url) await page.goto(url);
  return page;
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const board = (page: Page) => page.locator("hanoi-board");
export const sees = (page: Page, text: string) => page.getByText(text).first().waitFor();

export async function press(page: Page, ...names: string[]) {
  // A tab behind another gets one frame a second, and a click waits for two.
  await page.bringToFront();
  for (const name of names) await button(page, name).click();
}

export async function startTrial(page: Page, label = "Start") {
  await press(page, label);
  await board(page).waitFor();
}

/** `pegs` are typed, as in `acab`. */
export async function takeTrial(page: Page, pegs: string) {
  await startTrial(page);
  await page.keyboard.type(pegs);
}

export async function signIn(page: Page, participant: string) {
  await page.getByLabel("Participant ID").fill(participant);
  await press(page, "Continue");
}

export async function unlock(page: Page, key: string) {
  await page.getByLabel("Researcher's key").fill(key);
  await press(page, "Open");
}

/** Leaves the study for its page of logs, and gives the file with all of them. */
export async function allLogs(page: Page, { url, key }: { url: string; key?: string }) {
  await page.goto(`${url}?data`);
  await unlock(page, key);
  return downloaded(page, "Download all");
}

export async function downloaded(page: Page, label = "Download the data") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, label)]);
  return download.path();
}
