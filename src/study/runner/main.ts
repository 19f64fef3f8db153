// The page that `hanoi study build` writes. It needs no jsPsych, and shows its trials as the plugin does.

import { attempt } from "../../engine/core/error.js";
import { asksForData } from "./address.js";
import { showDataPage } from "./data-page.js";
import { runStudy } from "./flow.js";
import { study, texts } from "./study.js";

const RIGHT_TO_LEFT = ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm"];

document.title = texts.title;
const script = attempt(() => new Intl.Locale(study.language).maximize().script);
document.dir = script && RIGHT_TO_LEFT.includes(script) ? "rtl" : "ltr";
// A link to another participant may differ only after the `#`, which alone would not load the page again.
addEventListener("hashchange", () => location.reload());
// Back must not revive a page as it was, with its session running or its logs unlocked.
addEventListener("pagehide", ({ persisted }) => persisted && document.body.replaceChildren());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
if (asksForData()) showDataPage();
else void runStudy();
