// Reaching into JSON whose shape is not known.

import { quote } from "../../engine/core/words.js";
import { isObject } from "../../engine/notation/text.js";

export type JsonObject = Readonly<Record<string, unknown>>;

const MOST_NAMED = 12;

/** The value at a path such as `choices.0.text` or `messages[-1].content`. Past a null it is null. */
export function valueAt(value: unknown, path: string): unknown {
  return valuesAlong(value, path).at(-1);
}

/** Every value on the way, from the outermost to the one that the path names. */
export function valuesAlong(value: unknown, path: string): unknown[] {
  if (isObject(value) && Object.hasOwn(value, path)) return [value, value[path]];
  const values = [value];
  for (const step of pathSteps(path)) values.push(child(values.at(-1), step));
  return values;
}

export function child(outer: unknown, step: string): unknown {
  if (Array.isArray(outer)) return /^-?\d+$/.test(step) ? outer.at(Number(step)) : undefined;
  if (isObject(outer)) return Object.hasOwn(outer, step) ? outer[step] : undefined;
  return outer === null ? null : undefined;
}

export function pathSteps(path: string): string[] {
  return path.split(/[.[\]]/).filter((step) => step !== "");
}

export function fieldNames(value: object): string {
  const names = Object.keys(value);
  const shown = names.slice(0, MOST_NAMED).map((name) => quote(name));
  return shown.join(", ") + (names.length > MOST_NAMED ? " and more" : "") || "nothing";
}
