import { App } from "./app.js";
import { Page } from "./page/page.js";
import { listenForShortcuts } from "./page/shortcuts.js";
import { AddressBar } from "./storage/address-bar.js";
import { Store } from "./storage/store.js";
import { guardVanishingButtons } from "./widgets/vanishing-buttons.js";

/** Marks an address as the page's own. One that is typed or followed comes without it. */
const OWN_ADDRESS = "hanoi-kit";

const store = new Store(
  () => localStorage,
  () => sessionStorage,
);
const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
// An address that is written while a reload is under way loses its mark.
const page = new Page(store, location.hash, history.state === OWN_ADDRESS || visit?.type === "reload");
const address = new AddressBar((hash) => history.replaceState(OWN_ADDRESS, "", hash));

/** A bad link stays where it can be mended. Writing takes a quarter of a frame, so a board in motion waits until it rests. */
function showAddress(): void {
  if (!page.navigation.problem && !page.viewing?.isInMotion) address.show(page.navigation.hash);
}

page.subscribe(showAddress);
showAddress();
addEventListener("hashchange", () => {
  address.forget();
  page.navigation.follow(location.hash);
});
addEventListener("storage", () => store.read());
addEventListener("pagehide", () => store.leave());
listenForShortcuts(page);
guardVanishingButtons();
const app = Object.assign(new App(), { page });
page.subscribe(() => app.requestUpdate());
// A view that draws on a canvas must take up the new colours.
matchMedia("(prefers-color-scheme: dark)").onchange = () => app.requestUpdate();
document.body.replaceChildren(app);

// Only a secure page has service workers. Without one, the app works all the same while it is online.
addEventListener("load", () => navigator.serviceWorker?.register("./service-worker.js").catch(() => {}));
