// The protocol of `hanoi env`: one line of JSON answers another.

import { asField, HanoiError } from "../../engine/core/error.js";
import { readable } from "../../engine/core/words.js";
import type { Action } from "../../grading/environment/action.js";
import type { Episodes } from "../../grading/environment/episodes.js";
import type { ResetOptions } from "../../grading/environment/reset-options.js";
import type { RowText } from "../../grading/grade/row.js";
import { LONGEST_ROW } from "../../grading/grade/row.js";
import { parseJsonRow } from "../input/json-row.js";
import { CALLS } from "./calls.js";

interface EpisodeRequest {
  readonly reset?: ResetOptions;
  readonly step?: Action;
  readonly close?: boolean;
}

export function replyTo({ text, line }: RowText, episodes: Episodes): string {
  // As it was written, so that a long number comes back unrounded.
  let id = "null";
  let reply: object;
  try {
    if (text === undefined) {
      throw new HanoiError("TOO_LARGE", `The line is longer than the limit of ${readable(LONGEST_ROW)} characters.`);
    }
    const { value, fields } = parseJsonRow(text);
    id = fields.get("id") ?? id;
    const call = [...fields].find(([name]) => Object.hasOwn(CALLS, name));
    const isEpisode = fields.has("reset") || fields.has("step") || fields.has("close");
    if (call && !isEpisode) return `{"id":${id},"result":${CALLS[call[0]](call[1])}}\n`;
    // Writers of JSON differ in which letters they escape.
    reply = perform(Object(value), id.startsWith('"') ? JSON.stringify(JSON.parse(id)) : id, episodes);
  } catch (error) {
    // A log that cannot be written is no fault of this request.
    if (!(error instanceof HanoiError) || error.code === "WRITE_FAILED") throw error;
    reply = { error: { line, code: error.code, reason: error.spelled(asField) } };
  }
  return `{"id":${id},${JSON.stringify(reply).slice(1)}\n`;
}

function perform({ reset, step, close }: EpisodeRequest, id: string, episodes: Episodes): object {
  if ([reset !== undefined, step !== undefined, close === true].filter(Boolean).length !== 1) {
    throw new HanoiError(
      "BAD_INPUT",
      'A request has one of "reset", "step" and "close", as in {"id": 1, "reset": {"discs": 3}}.',
    );
  }
  if (reset !== undefined) return episodes.reset(id, reset);
  if (step !== undefined) return episodes.step(id, step);
  episodes.close(id);
  return { closed: true };
}
