// The screens between the trials, and the footer that says whether the data is safe.

import { html, nothing, render, type TemplateResult } from "lit";
import type { Recorder } from "./recorder.js";
import { texts } from "./study.js";

const LONGEST_INPUT = 200;

/** A participant's ID, with the label of a button that leads to the form for another. */
export interface IdLine {
  readonly participant: string;
  readonly label: string;
}

const main = document.body.appendChild(document.createElement("main"));
const footer = document.body.appendChild(document.createElement("footer"));
let stopWatching: (() => void) | undefined;

ignoreRepeats(main);

/** Empties the page, and gives the element in which to draw. */
export function clearScreen(): HTMLElement {
  const stage = document.createElement("section");
  main.replaceChildren(stage);
  scrollTo(0, 0);
  return stage;
}

/** Empties the page for a trial, with a heading that only a screen reader gets. */
export function stageFor(heading: string): Element {
  const stage = document.createElement("div");
  render(html`<h1 class="unseen">${heading}</h1>${stage}`, clearScreen());
  return stage;
}

export function askForId(mistyped = ""): Promise<string> {
  const field = { name: "participant", label: texts.participant, value: mistyped };
  return new Promise((resolve) => show(html`<h1>${texts.title}</h1>${textForm(field, texts.continue, resolve)}`));
}

/** Resolves with the label's index. The button beside an ID counts as one more label. */
export function choose(heading: string, text: string, labels: readonly string[], id?: IdLine): Promise<number> {
  return new Promise((resolve) => {
    const buttons = labels.map((label, index) => button(label, index === 0 ? "primary" : "", () => resolve(index)));
    const idLine =
      id &&
      html`<p class="id"><span>${texts.participant}: <bdi>${id.participant}</bdi></span> ${button(id.label, "quiet", () => resolve(labels.length))}</p>`;
    show(html`<h1>${heading}</h1>${paragraphs(text)}<div class="buttons">${buttons}</div>${idLine}`);
  });
}

/** The last page. Its way on is a link to `url`, or else a button that resolves the promise. */
export function showEnd(recorder: Recorder, label: string, isWayOpen: () => boolean, url?: string): Promise<void> {
  const stage = clearScreen();
  return new Promise((resolve) => {
    const wayOn = url ? html`<a class="primary" href=${url}>${label}</a>` : button(label, "primary", resolve);
    const draw = (): void => {
      const download = button(texts.download, isWayOpen() ? "" : "primary", () => recorder.download());
      render(
        html`<h1>${texts.title}</h1>${paragraphs(texts.end)}
          <p role="status" dir="auto">${statusOf(recorder)}</p>
          <div class="buttons">${recorder.isSeated ? download : nothing}${isWayOpen() ? wayOn : nothing}</div>`,
        stage,
      );
    };
    recorder.subscribe(draw);
    draw();
  });
}

export function clearFooter(): void {
  stopWatching?.();
  render(nothing, footer);
}

/** The footer in a session: whose it is, and what to do if its data is not safe. */
export function showFooter(recorder: Recorder): void {
  const draw = (): void => {
    const faults = [
      recorder.hasStoreFailed && texts.storeFailed,
      recorder.outbox.status === "failed" && texts.sendFailed,
    ].filter(Boolean);
    const remedies = html`${button(texts.retry, "", () => recorder.retry())}
      ${recorder.isFinished ? nothing : button(texts.download, "", () => recorder.download())}`;
    render(
      html`<span role="alert" dir="auto">${faults.join(" ")}</span>${faults.length > 0 ? remedies : nothing}
        <bdi class="who">${recorder.log.participant}</bdi>`,
      footer,
    );
  };
  stopWatching?.();
  stopWatching = recorder.subscribe(draw);
  draw();
}

function statusOf({ outbox, isHandedIn, isSeated }: Recorder): string {
  if (isHandedIn) return "";
  if (outbox.status === "sending") return texts.sending;
  if (!isSeated) return texts.askResearcher;
  return outbox.isHopeless ? texts.downloadFirst : "";
}

function show(screen: TemplateResult): void {
  const stage = clearScreen();
  render(screen, stage);
  // Long instructions must open at their beginning.
  stage.querySelector<HTMLElement>("input, button")?.focus({ preventScroll: true });
}

export function button(label: string, kind: string, onClick: () => unknown): TemplateResult {
  return html`<button type="button" class=${kind} @click=${() => onClick()}>${label}</button>`;
}

export function textForm(
  { name, label, value }: Record<"name" | "label" | "value", string>,
  buttonLabel: string,
  onSubmit: (text: string) => void,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onSubmit(String(new FormData(event.target as HTMLFormElement).get(name)).trim());
  };
  return html`<form @submit=${submit}>
    <label>${label}
      <input name=${name} value=${value} required pattern=".*\\S.*" maxlength=${LONGEST_INPUT} autocomplete="off" autocapitalize="off" spellcheck="false">
    </label>
    <button class="primary">${buttonLabel}</button>
  </form>`;
}

function paragraphs(text: string): TemplateResult[] {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => html`<p dir="auto">${line}</p>`);
}

// One press must not act on two screens. The second half of a double click on Start would land on the board, and
// pass for a first pick-up after a tenth of a second.

const DOUBLE_CLICK_MS = 500;
/** A finger lands less exactly than a mouse. */
const SLACK_PIXELS = { mouse: 4, other: 16 };

/** Drops a held Enter, and the second half of a double click or tap on one of the screens' own buttons. */
function ignoreRepeats(area: HTMLElement): void {
  let first: MouseEvent | undefined;
  let isSecond = false;
  const onPress = (event: PointerEvent): void => {
    const slack = event.pointerType === "mouse" ? SLACK_PIXELS.mouse : SLACK_PIXELS.other;
    isSecond =
      first !== undefined &&
      event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= slack;
    if (isSecond) event.stopPropagation();
  };
  const onClick = (event: MouseEvent): void => {
    // The browser counts the clicks on a button. The board acts on the press, which comes without a count.
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (isSecond && event.detail > (isOnButton ? 1 : 0)) event.stopPropagation();
    else first = isOnButton && event.detail > 0 ? event : undefined;
  };
  area.addEventListener("pointerdown", onPress, { capture: true });
  area.addEventListener("click", onClick, { capture: true });
  area.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
