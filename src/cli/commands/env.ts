import { EPISODE_GROUP } from "../../grading/environment/reset-options.js";
import type { RowText } from "../../grading/grade/row.js";
import { READING_GROUP } from "../../grading/read/options.js";
import { defineCommand } from "../command.js";
import { openEpisodes, SERVER_GROUP } from "../episodes/flags.js";
import { replyTo } from "../episodes/json-lines.js";
import { decodeChunks } from "../input/decode-text.js";
import { refuseOwnOutput } from "../input/files.js";
import { JsonSplitter } from "../input/json-splitter.js";
import { textChunks } from "../input/text.js";
import { isTerminal, note, Output, STDIN } from "../output/output.js";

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
    const episodes = openEpisodes(defaults, log);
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
