// `hanoi play` without a screen: for pipes, scripts and screen readers.

import { HanoiError } from "../../engine/core/error.js";
import type { Move } from "../../engine/core/move.js";
import { describeMotion } from "../../engine/core/move.js";
import { oneOf, quote, readable } from "../../engine/core/words.js";
import { readMoveText } from "../../engine/notation/move.js";
import { unwrap } from "../../engine/notation/text.js";
import type { Game } from "../../engine/play/game.js";
import { listStacks } from "../../engine/render/board/text.js";
import type { Session } from "../../runtime/game/session.js";
import { describeTarget, describeTask, goalToDraw } from "../../runtime/game/status.js";
import { decodeChunks } from "../input/decode-text.js";
import { isTerminal, note, print, STDIN } from "../output/output.js";
import { drawForOutput } from "../output/style.js";

const LONGEST_LINE = 1000;

/** What each word does. */
const COMMANDS: Readonly<Record<string, (session: Session) => void | Promise<void>>> = {
  undo({ game }) {
    if (!game.canUndo) return note("There is no move to undo.");
    game.undo();
    print(`Took back move ${game.movesMade + 1}. ${stacksOf(game)}`);
  },
  redo({ game }) {
    if (!game.canRedo) return note("There is no move to redo.");
    game.redo();
    printLastMove(game);
  },
  async hint(session) {
    const move = await hintOrExcuse(session);
    if (move) print(`Hint: move ${describeMotion(move, session.puzzle.rules)}.`);
  },
  async solve(session) {
    const { game } = session;
    for (let move = await hintOrExcuse(session); move; move = await hintOrExcuse(session)) {
      game.move(move.from, move.to, "auto");
      printLastMove(game);
    }
  },
  restart({ game }) {
    game.restart();
    print(`Restarted. ${stacksOf(game)}`);
  },
  show: ({ game }) => print(drawForOutput(game.state, game.puzzle.rules)),
  help: () => note(instructions()),
};

const SHORT_FORMS: Readonly<Record<string, string>> = {
  u: "undo",
  y: "redo",
  "?": "hint",
  h: "hint",
  s: "solve",
  r: "restart",
  q: "quit",
  exit: "quit",
};

export async function playByLine(session: Session): Promise<"solved" | "quit" | "ran-out"> {
  const { game, puzzle, solving } = session;
  await solving.until(() => !solving.isSearching);
  const { failure } = solving;
  if (failure instanceof HanoiError && failure.code === "UNREACHABLE") throw failure;
  const goal = goalToDraw(puzzle);
  print(describeTask(puzzle));
  print(drawForOutput(game.state, puzzle.rules));
  if (goal) print(`Goal: ${listStacks(goal, game.puzzle.rules, Infinity).join(" | ")}`);
  print(`Target moves: ${describeTarget(session)}`);
  if (failure) note(failure.message);
  if (game.isSolved) return "solved";
  if (isTerminal(STDIN)) note(instructions());

  let number = 0;
  for await (const line of inputLines()) {
    number++;
    const text = unwrap(line).toLowerCase().replace(/\.$/, "");
    const word = Object.hasOwn(SHORT_FORMS, text) ? SHORT_FORMS[text] : text;
    if (word === "quit") return "quit";
    if (Object.hasOwn(COMMANDS, word)) await COMMANDS[word](session);
    else if (text !== "" && !text.startsWith("#")) {
      const complaint = attempt(game, text);
      if (complaint) note(isTerminal(STDIN) ? complaint : `Line ${number}: ${complaint}`);
    }
    if (game.isSolved) return "solved";
  }
  return "ran-out";
}

/** Makes the move, or says why not. */
function attempt(game: Game, text: string): string | undefined {
  const move = readMoveText(text);
  if (!move) return `Cannot read ${quote(text)}. ${instructions()}`;
  const refusal = game.refusal(move.from, move.to, move.disc, move.color);
  if (refusal) return `Illegal move. ${refusal.reason}`;
  game.move(move.from, move.to, "keyboard");
  printLastMove(game);
  return undefined;
}

async function hintOrExcuse(session: Session): Promise<Move | undefined> {
  const move = await session.requestHint();
  if (session.failure) note(session.failure.message);
  return move;
}

function instructions(): string {
  return `Type a move on each line, as in A C, or ${oneOf([...Object.keys(COMMANDS), "quit"])}.`;
}

function printLastMove(game: Game): void {
  const motion = describeMotion(game.history[game.movesMade - 1], game.puzzle.rules);
  print(`Move ${readable(game.movesMade)}: ${motion}. ${stacksOf(game)}`);
}

function stacksOf(game: Game): string {
  return listStacks(game.state, game.puzzle.rules, 64).join(" | ");
}

/** Standard input, a line as soon as it is complete, with any line ends. */
async function* inputLines(): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of decodeChunks(process.stdin)) {
    const lines = (rest + chunk).split(/\r\n?|\n/);
    if (lines.some((line) => line.length > LONGEST_LINE)) {
      throw new HanoiError(
        "TOO_LARGE",
        `A line has more than ${readable(LONGEST_LINE)} characters; give one move a line.`,
      );
    }
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}
