// Chromium for tests, benchmarks and screenshots.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { start } from "./tools.js";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];
const OFF_PATH = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
  "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
];
/** This list replaces Playwright's own, so it repeats the features that would use the network or upset a test. */
const UNUSED_FEATURES = [
  ...["AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"],
  ...["AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"],
  ...["HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "PaintHolding", "ThirdPartyStoragePartitioning"],
  // These start two more renderers for each window, a quarter of its cost.
  ...["SpareRendererForSitePerProcess", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"],
];
const FLAGS = [
  // WebGL in software, so that 3D needs no graphics card. Pages are composed without it, at a tenth of the cost.
  ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"],
  "--disable-quic",
  `--disable-features=${UNUSED_FEATURES}`,
];
const APT_GET = "DEBIAN_FRONTEND=noninteractive apt-get -y -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=120";
const APT_INSTALL = `${APT_GET} update; ${APT_GET} install --no-install-recommends chromium fonts-dejavu-core >/dev/null`;
const MISSING = "This needs Chromium. Install Chromium or Chrome, or set HANOI_CHROMIUM to the path of one.";

export function launchChromium(options = {}) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(MISSING);
  return chromium.launch({ executablePath, args: FLAGS, ...options });
}

/** Unless a browser is there: Debian's package for root, as in a container, and otherwise Playwright's own build. */
export async function installChromium() {
  if (findChromium()) return;
  const isRoot = process.getuid?.() === 0;
  const usesApt =
    isRoot && existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  console.error(`Installing Chromium ${usesApt ? "with apt-get" : "into Playwright's cache"}…`);
  const playwright = ["node_modules/playwright-core/cli.js", "install", "chromium", "--no-shell"];
  await (usesApt
    ? start("sh", ["-c", APT_INSTALL])
    : start(process.execPath, isRoot ? [...playwright, "--with-deps"] : playwright));
  if (!findChromium()) throw new Error(MISSING);
}

function findChromium() {
  const setting = process.env.HANOI_CHROMIUM;
  if (setting && !existsSync(setting)) throw new Error(`HANOI_CHROMIUM names ${setting}, which does not exist.`);
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((dir) => PROGRAMS.map((name) => join(dir, name)));
  return setting || [...onPath, ...OFF_PATH, chromium.executablePath()].find((path) => existsSync(path));
}
