import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { MOST_STARS } from "../game/levels.js";

interface ButtonOptions {
  /** Takes the place of the name, unless `showsName`. */
  readonly icon?: IconName;
  readonly showsName?: boolean;
  readonly isOff?: boolean;
  readonly isPressed?: boolean;
  readonly kind?: string;
  /** The key that does the same, for the tooltip. */
  readonly key?: string;
}

/** One that is off stays focusable, so that the keyboard keeps its place when a last press turns it off. */
export function button(name: string, action: () => unknown, options: ButtonOptions = {}): TemplateResult {
  const { showsName, isOff, isPressed, kind, key } = options;
  const isBare = options.icon && !showsName;
  const title = key ? `${name} (${key})` : isBare ? name : nothing;
  return html`<button type="button" class=${kind ?? nothing} title=${title} aria-label=${isBare ? name : nothing}
    aria-disabled=${isOff ? "true" : nothing} aria-pressed=${isPressed ?? nothing} @click=${() => isOff || action()}
    >${options.icon && icon(options.icon)}${isBare ? nothing : html`<span>${name}</span>`}</button>`;
}

/** A button that reads as a link in a line of text. */
export function link(name: string, action: () => unknown): TemplateResult {
  return button(name, action, { kind: "inline" });
}

/** A count between a button for one fewer and one for one more. */
export function countButtons(
  noun: string,
  count: number,
  [least, most]: number[],
  change: (count: number) => void,
  shown: TemplateResult,
): TemplateResult {
  return html`${button(`One ${noun} fewer`, () => change(Math.min(most, count - 1)), { icon: "minus", isOff: count <= least })}
    ${shown}
    ${button(`One ${noun} more`, () => change(count + 1), { icon: "plus", isOff: count >= most })}`;
}

export function field(id: string, label: string, control: unknown, help?: string): TemplateResult {
  return html`<div class="field">
    <label for=${id}>${label}</label>${control}${help && html`<p id="${id}-help" class="note">${help}</p>`}
  </div>`;
}

export function optionalField(
  id: string,
  label: string,
  value: unknown,
  help: string,
  change?: (text: string) => void,
): TemplateResult {
  const input = html`<input id=${id} class="code" value=${value ?? ""} aria-describedby="${id}-help" placeholder="optional"
    autocomplete="off" autocapitalize="off" spellcheck="false" @change=${change && withValue(change)}>`;
  return field(id, label, input, help);
}

/** An entry of a menu. */
export function option(value: string, chosen: string, text = value, isOff = false): TemplateResult {
  return html`<option value=${value} .selected=${live(value === chosen)} ?disabled=${isOff}>${text}</option>`;
}

export function stars(count: number): TemplateResult {
  return html`<span class="stars" role="img" aria-label="${count} of ${MOST_STARS} stars">${Array.from(
    { length: MOST_STARS },
    (_, index) => html`<span class=${index < count ? "won" : nothing}>${icon("star")}</span>`,
  )}</span>`;
}

export function fieldOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

/** A listener that hands on the value of its field or menu. */
export function withValue<Value extends string>(action: (value: Value) => void): (event: Event) => void {
  return (event) => action(fieldOf(event).value as Value);
}

/** The value of a field that follows the board, but keeps its text while it has the focus. */
export function unlessFocused(id: string, value: string): unknown {
  return document.activeElement?.id === id ? noChange : live(value);
}

/** Says whether it worked. A page served without HTTPS has no clipboard object, but can still copy a selection. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement as HTMLElement | null;
    const area = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    focused?.after(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    focused?.focus();
    return isCopied;
  }
}

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14",
  hint: "M9.5 21h5M9 17.5h6v-1c0-2.5 3-3.5 3-7.5a6 6 0 0 0-12 0c0 4 3 5 3 7.5z",
  finish: "M6 21V4h12l-3 4.5 3 4.5H6",
  first: "M6 6v12M18 6l-7 6 7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  back: "m15 6-7 6 7 6",
  forward: "m9 6 7 6-7 6",
  play: "M8 5.5v13l10.5-6.5z",
  reverse: "M16 5.5v13L5.5 12z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  fast: "M4 7v10l7-5zM13 7v10l7-5z",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  link: "M10 7H8a5 5 0 0 0 0 10h2M14 7h2a5 5 0 0 1 0 10h-2M9 12h6",
  save: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14",
  done: "m5 13 4.5 4.5L19 7",
  close: "M6 6l12 12M18 6 6 18",
  light:
    "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 3v1M12 20v1M3 12h1M20 12h1M5.6 5.6l.8.8M17.6 17.6l.8.8M5.6 18.4l.8-.8M17.6 6.4l.8-.8",
  dark: "M19.5 14.5A8 8 0 1 1 9.5 4.5a7.5 7.5 0 0 0 10 10",
  system: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M14 5v14M16 6v12M18 8v8",
  star: "m12 3.5 2.6 5.6 6 .7-4.5 4.1 1.2 6-5.3-3-5.3 3 1.2-6L3.4 9.8l6-.7z",
} as const;

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon ${name}-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;
}
