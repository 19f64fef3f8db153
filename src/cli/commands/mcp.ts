// Without hints no distance is even computed, so no reply can give one away.

import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { asField, HanoiError } from "../../engine/core/error.js";
import { pegLetter } from "../../engine/core/move.js";
import { counted, oneOf } from "../../engine/core/words.js";
import { givesDiscCount } from "../../engine/notation/puzzle.js";
import { RULE_OPTIONS } from "../../engine/variants/index.js";
import type { ResetResult, StepResult, TimeStep } from "../../grading/environment/environment.js";
import type { StateView } from "../../grading/environment/observation.js";
import type { ResetOptions } from "../../grading/environment/reset-options.js";
import { defineCommand } from "../command.js";
import { Episodes, SERVER_GROUP } from "../episodes/episodes.js";
import { packageVersion } from "../input/package.js";
import { isTerminal, note, STDIN } from "../output/output.js";

/** Every reply lists the discs, and a client drops a server whose message is too long. */
const MOST_CHOSEN_DISCS = 1000;

const peg = (role: string) =>
  z.union([z.string(), z.number().int()]).describe(`The peg to ${role}: a letter from A, or a number from 0`);

const episodeField = z.number().int().optional().describe("The number that start gave; by default the latest");

const PUZZLE_FIELDS = {
  discs: z.number().int().max(MOST_CHOSEN_DISCS).optional().describe("How many discs; 3 unless a state shows it"),
  from: z
    .string()
    .optional()
    .describe("The start, as stacks from bottom to top: [[3,1],[2],[]]. By default a tower on A"),
  to: z
    .string()
    .optional()
    .describe("The goal, in the same form, or a peg letter for a tower there. By default the last peg"),
  seed: z.union([z.string(), z.number()]).optional().describe("Draws a random start and goal"),
  ...Object.fromEntries(
    RULE_OPTIONS.map(({ name, type, help, example, owner }) => [
      name,
      (type === "integer" ? z.number().int() : z.string())
        .optional()
        .describe(`${owner ? `For ${owner.name} rules: ` : ""}${help}, as in ${example}`),
    ]),
  ),
};

export const define = defineCommand({
  options: SERVER_GROUP,
  notes: "The agent gets the tools start, look and move. It chooses the puzzle, unless you name one.",
  examples: ["hanoi mcp", "hanoi mcp 6 --max-steps 200 --log episodes.jsonl"],
  run({ log, ...fixed }) {
    const episodes = new Episodes(fixed, log);
    if (isTerminal(STDIN)) note("Waiting for an MCP client, which should start this command itself. Ctrl-C ends.");
    process.stdout.on("error", () => process.exit());
    serveStdio(() => createServer(episodes, fixed));
  },
});

/** `fixed` is what the operator chose. The agent can change none of it, nor anything of a puzzle that it names. */
function createServer(episodes: Episodes, fixed: ResetOptions): McpServer {
  const server = new McpServer(
    { name: "hanoi-kit", version: packageVersion() },
    { instructions: "A Tower of Hanoi puzzle. Call start, then move until it is solved, in as few moves as you can." },
  );
  const fields = {
    ...(givesDiscCount(fixed) ? {} : PUZZLE_FIELDS),
    maxSteps: z.number().int().optional().describe("Ends the episode after so many steps"),
  };
  const isDrawn = (fixed.seed ?? fixed.distance ?? fixed.ends) !== undefined;
  const isOpen = (name: string): boolean => !(name in fixed || (isDrawn && ["from", "to"].includes(name)));
  const open = Object.fromEntries(Object.entries(fields).filter(([name]) => isOpen(name)));
  let latest = 0;

  server.registerTool(
    "start",
    {
      description: "Starts an episode, and gives its rules, its start and its goal.",
      inputSchema: z.strictObject(open),
      annotations: { destructiveHint: false, openWorldHint: false },
    },
    (chosen) =>
      toolResult(() => {
        const options = givesDiscCount({ ...fixed, ...chosen }) ? chosen : { ...chosen, discs: 3 };
        const seed = isDrawn ? (fixed.seed ?? crypto.randomUUID().slice(0, 8)) : undefined;
        const start = episodes.reset(String(latest + 1), { seed, ...options, rateMoves: false });
        return [{ episode: ++latest, ...start }, `Episode ${latest}.\n${describeStart(start)}`];
      }),
  );
  server.registerTool(
    "look",
    {
      description: "Shows the rules, the pegs as they are now, the goal and the legal moves. It is not a step.",
      inputSchema: z.object({ episode: episodeField }),
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    ({ episode = latest }) =>
      toolResult(() => {
        const view = episodes.look(String(episode));
        return [{ episode, ...view }, describeStart(view)];
      }),
  );
  server.registerTool(
    "move",
    {
      description: "Moves the top disc of one peg to another. An illegal move changes nothing, but counts as a step.",
      inputSchema: z.object({ from: peg("take the disc from"), to: peg("put it on"), episode: episodeField }),
      annotations: { destructiveHint: false, openWorldHint: false },
    },
    ({ from, to, episode = latest }) =>
      toolResult(() => {
        const step = episodes.step(String(episode), [from, to]);
        return [{ episode, ...step }, describeStep(step)];
      }),
  );
  return server;
}

/** A fault is a result too, so that the model can read it and try again. */
function toolResult(work: () => [data: Record<string, unknown>, text: string]): CallToolResult {
  try {
    const [structuredContent, text] = work();
    return { content: [{ type: "text", text }], structuredContent };
  } catch (error) {
    if (!(error instanceof HanoiError)) throw error;
    return { content: [{ type: "text", text: error.spelled(asField) }], isError: true };
  }
}

// An episode in words, for a model that reads a tool's text.

function describeStart(start: ResetResult): string {
  const { rules, goal } = start;
  return [...rules, `Goal: ${describeGoal(goal)}`, describeTimeStep(start)].join("\n");
}

function describeStep(step: StepResult): string {
  const { move, reason, verdict } = step;
  const rating = verdict === "best" ? " That was a best move." : "";
  const outcome = move ? `Moved ${arrow([move.from, move.to])}.${rating}` : `Illegal, so nothing moved. ${reason}`;
  return `${outcome}\n${describeTimeStep(step)}`;
}

function describeGoal(goal: ResetResult["goal"]): string {
  return `${describeStacks(goal)}${goal.towerOn ? `, or any other tower on ${oneOf(goal.towerOn.map(pegLetter))}` : ""}`;
}

function describeTimeStep(now: TimeStep): string {
  const { solved, terminated, truncated, steps, legalMoves, distance, bestMoves } = now;
  const lines = [`Now, each peg from bottom to top: ${describeStacks(now)}`];
  if (solved) lines.push(`Solved in ${counted(steps, "step")}. The episode is over.`);
  else if (terminated) lines.push("The goal can no longer be reached. The episode is over.");
  else if (truncated) lines.push(`The limit of ${counted(steps, "step")} is reached. The episode is over.`);
  else {
    lines.push(`Legal moves: ${legalMoves.map(arrow).join(", ")}.`);
    if (bestMoves) lines.push(`Distance to the goal: ${distance}. Best moves: ${bestMoves.map(arrow).join(", ")}.`);
  }
  return lines.join("\n");
}

function describeStacks({ stacks, colors }: StateView): string {
  const disc = (peg: number) => (size: number, level: number) => `${size}${colors?.[peg][level] ?? ""}`;
  return stacks.map((stack, peg) => `${pegLetter(peg)} [${stack.map(disc(peg)).join(", ")}]`).join("; ");
}

function arrow([from, to]: readonly [number, number]): string {
  return `${pegLetter(from)} to ${pegLetter(to)}`;
}
