import { cpSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { borrowPage, type Looks, serve } from "./browser.js";
import { ROOT } from "./command.js";

const STRICT_POLICY = { "Content-Security-Policy": "default-src 'self'" };
const SCRIPT_TAG = '<script src="script/hanoi-element.js"></script>';

/** Holds a copy of the built elements, and the pages that the tests write. */
export const site = mkdtempSync(join(tmpdir(), "hanoi-test-"));
cpSync(join(ROOT, "dist/script"), join(site, "script"), { recursive: true });
writeFileSync(join(site, "page.css"), ":root { color-scheme: light dark; background: Canvas } .gap { height: 200vh }");

let pages = 0;
let strictSite: Promise<string> | undefined;

/** Writes a page, without a charset as many lecture pages are, and gives its file name. */
export function writePage(body: string, tag = SCRIPT_TAG) {
  const name = `page-${++pages}.html`;
  writeFileSync(
    join(site, name),
    `<!doctype html><html lang="en"><title>Lecture</title><meta name="viewport" content="width=device-width">
    <link rel="stylesheet" href="page.css"><main><h1>Lecture</h1>${body}</main>${tag}`,
  );
  return name;
}

/** The address of a page with this body and the one script tag, under a strict content policy. */
export async function lectureAddress(body: string) {
  strictSite ??= serve(site, { headers: STRICT_POLICY });
  return (await strictSite) + writePage(body);
}

export function visit(address: string, looks: Looks = {}) {
  return borrowPage(address, { reducedMotion: "no-preference", ...looks });
}

export async function lecture(body: string, looks?: Looks) {
  const page = await visit(await lectureAddress(body), looks);
  return { page, board: page.locator("hanoi-board").first() };
}

/** WebGL in software spends seconds on pixels, which a test of gestures or of loading never looks at. */
export function skipPainting(page: Page) {
  return page.evaluate(() => {
    WebGL2RenderingContext.prototype.drawElements = () => {};
  });
}

/** As `expect`, but waits for the value to become right. */
export function eventually(read: () => unknown) {
  return expect.poll(read, { timeout: 30_000 });
}

export function stateOf(board: Locator) {
  return eventually(() => board.getAttribute("state"));
}

export function textOf(place: Locator) {
  return eventually(async () => (await place.innerText()).trim());
}
