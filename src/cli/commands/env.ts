// One line of JSON answers another.

import { asField, HanoiError } from "../../engine/core/error.js";
import type { Action } from "../../grading/environment/judge-step.js";
import { EPISODE_GROUP, type ResetOptions } from "../../grading/environment/reset-options.js";
import type { RowText } from "../../grading/grade/row.js";
import { READING_GROUP } from "../../grading/read/options.js";
import { defineCommand } from "../command.js";
import { CALLS } from "../episodes/calls.js";
import { Episodes, SERVER_GROUP } from "../episodes/episodes.js";
import { decodeChunks } from "../input/decode-text.js";
import { refuseOwnOutput } from "../input/files.js";
import { JsonSplitter, parseJsonRow } from "../input/json-lines.js";
import { textChunks } from "../input/text.js";
import { isTerminal, note, Output, STDIN } from "../output/output.js";

interface EpisodeRequest {
  readonly reset?: ResetOptions;
  readonly step?: Action;
  readonly close?: boolean;
}

const PROTOCOL = `Each line of input gets one in reply. The options above are defaults for a reset.
  {"id": 1, "reset": {"discs": 3, "maxSteps": 50}}
  {"id": 1, "step": [0, 2]}
  {"id": 1, "step": "Now move disc 2 from A to B."}
  {"id": 1, "close": true}`;

export const define = defineCommand({
  options: { reward: EPISODE_GROUP.reward, ...SERVER_GROUP, ...READING_GROUP },
  notes: PROTOCOL,
  examples: ["hanoi env < requests.jsonl", "hanoi env --max-steps 200 --log episodes.jsonl"],
  async run({ log, ...defaults }) {
    refuseOwnOutput(STDIN);
    const episodes = new Episodes(defaults, log);
    if (isTerminal(STDIN)) note('Type a request, such as {"id": 1, "reset": {"discs": 3}}. Ctrl-D ends.');
    const splitter = new JsonSplitter("lines");
    const output = new Output();
    const answer = (requests: Iterable<RowText>): void => {
      for (const request of requests) output.write(replyTo(request, episodes));
      output.flush();
    };
    // A read that blocks answers sooner, but would keep a signal from the listener that completes the log.
    const chunks = log === undefined ? textChunks(undefined) : decodeChunks(process.stdin);
    try {
      for await (const chunk of chunks) answer(splitter.write(chunk));
      answer(splitter.end());
    } finally {
      episodes.closeAll();
    }
  },
});

function replyTo({ text, line }: RowText, episodes: Episodes): string {
  // As it was written, so that a long number comes back unrounded.
  let id = "null";
  let reply: object;
  try {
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
