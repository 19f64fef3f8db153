import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import sirv from "sirv";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/chromium.js";

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
};

/** Shared by all the files that one test process runs. Two processes in one browser would share its clipboard. */
let browser: Promise<Browser> | undefined;

export interface PageOptions extends BrowserContextOptions {
  device?: keyof typeof DEVICES;
  /** Errors that the test causes on purpose. */
  expectedErrors?: RegExp;
}

/**
 * A page with storage of its own, in the shared browser. It is closed when the test ends, and fails
 * the test if it threw, logged an error or asked anything of another host.
 */
export async function openPage(url?: string, { expectedErrors, ...options }: PageOptions = {}) {
  const { page, faults } = await openWindow(options);
  onTestFinished(async () => {
    await page.context().close();
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  });
  if (url) await page.goto(url);
  return page;
}

/** What can be changed in an open window. Motion is off unless asked for, since drawing it takes most of a test's time. */
export type Looks = Pick<PageOptions, "device" | "viewport" | "colorScheme" | "reducedMotion">;

/** A service worker would outlast its test. */
export const USUAL_WINDOW = { serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] } as const;

const spareWindows = { desktop: [], phone: [] };

/**
 * The same in a window that earlier tests have used, which halves the cost. Its storage is empty only if the address
 * has a new port, and the test must leave no script, route or clock on it.
 */
export async function borrowPage(url: string, looks: Looks) {
  const { device = "desktop", viewport = DEVICES[device].viewport, ...media } = looks;
  const { page, faults } = spareWindows[device].pop() ?? (await openWindow({ ...USUAL_WINDOW, device }));
  onTestFinished(async () => {
    for (const tab of page.context().pages()) await (tab === page ? tab.goto("about:blank") : tab.close());
    spareWindows[device].push({ page, faults });
    expect(faults.splice(0)).toEqual([]);
  });
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce", ...media });
  await page.goto(url);
  return page;
}

async function openWindow({ device = "desktop", ...options }: PageOptions) {
  // Vitest ends its processes by a signal, and the browser goes when its pipe closes.
  browser ??= launchChromium({ handleSIGTERM: false });
  const context = await (await browser).newContext({ ...DEVICES[device], ...options });
  context.setDefaultTimeout(30_000);
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => {
    const { url } = message.location();
    if (message.type() === "error" && !url.endsWith("/favicon.ico")) faults.push(`${message.text()} (${url})`);
  });
  await context.route(isOtherHost, (route) => {
    faults.push(`A request to another host: ${route.request().url()}`);
    return route.abort();
  });
  return { page: await context.newPage(), faults };
}

function isOtherHost({ protocol, hostname }: URL) {
  return /^(http|ws)s?:$/.test(protocol) && hostname !== "127.0.0.1" && hostname !== "localhost";
}

export interface ServeOptions {
  /** Serves the folder under this path, such as `/course/hanoi/`. */
  base?: string;
  /** Sent with every answer. */
  headers?: Record<string, string>;
}

/** Serves a folder on loopback until the tests end. The address ends in a slash. */
export async function serve(folder: string, { base = "/", headers = {} }: ServeOptions = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.address().port}${base}`;
}

/** What axe finds wrong with the page, a line for each place: `expect(await axeViolations(page)).toEqual([])`. */
export async function axeViolations(page: Page): Promise<string[]> {
  // Evaluated, since a strict content policy would block a script tag.
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

/** Makes the page, from its next load on, that of a browser without WebGL. */
export async function withoutWebGL(page: Page) {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
    };
  });
}
