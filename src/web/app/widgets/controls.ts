import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { MOST_STARS } from "../game/levels.js";
import { type IconName, icon } from "./icons.js";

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
