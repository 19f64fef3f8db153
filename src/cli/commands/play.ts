import { discLabel, PEG_LETTERS, pegLetter } from "../../engine/core/move.js";
import { counted, readable, visible } from "../../engine/core/words.js";
import { PUZZLE_GROUP, SEARCH_GROUP } from "../../engine/notation/options.js";
import { parsePuzzle, withDefaultDiscs } from "../../engine/notation/puzzle.js";
import { Game, type GameEvent } from "../../engine/play/game.js";
import { PATIENCE_SECONDS, Session, Solving } from "../../runtime/game/session.js";
import {
  atCost,
  describeSolved,
  describeTarget,
  describeTask,
  goalToDraw,
  statusOf,
} from "../../runtime/game/status.js";
import { useTasksHere } from "../../runtime/run-task.js";
import { TASKS } from "../../runtime/tasks.js";
import { defineCommand } from "../command.js";
import { EXIT } from "../failure.js";
import { isTerminal, print, STDIN } from "../output/output.js";
import { styled } from "../output/style.js";
import { type Flight, type Frame, flow, type Message } from "../terminal/layout.js";
import { playByLine } from "../terminal/play-lines.js";
import { hasScreen, Screen } from "../terminal/screen.js";

const FLIGHT_MS = 280;
const FINISH_MOVE_MS = 350;

/** Every command has a key outside A to P, so 16 pegs take none away. */
const KEYS_HELP = `Keys:
  A to P, 1 to 9  pick up or put down at that peg
  U, Y            undo, redo (also the left and right arrows)
  ?               hint
  S               solve it from here
  R               restart
  Esc             put the disc back, or stop solving
  Q               quit`;

export const define = defineCommand({
  options: {
    plain: { help: "read moves by line, as it does without a terminal" },
    ...PUZZLE_GROUP,
    ...SEARCH_GROUP,
    timeLimit: { ...SEARCH_GROUP.timeLimit, help: `for the target and each hint (default: ${PATIENCE_SECONDS})` },
  },
  notes: KEYS_HELP,
  examples: ["hanoi play", "hanoi play 8 --pegs 4", "hanoi play 3 --rules magnetic", "hanoi play --from AAB --to BBA"],
  async run(flags) {
    const puzzle = parsePuzzle(withDefaultDiscs(flags));
    useTasksHere(TASKS);
    const session = new Session(new Game(puzzle), new Solving(puzzle, flags));
    try {
      if (hasScreen() && isTerminal(STDIN) && !flags.plain) await playInWindow(session);
      else if ((await playByLine(session)) === "ran-out") process.exitCode = EXIT.no;
      print(describeOutcome(session));
    } finally {
      session.dispose();
    }
  },
});

function playInWindow(session: Session): Promise<void> {
  const { game } = session;
  const screen = new Screen({ press, draw: (columns) => frameOf(session, columns) });

  function press(key: string): void {
    const peg = key.length === 1 ? Math.max(PEG_LETTERS.indexOf(key.toUpperCase()), "123456789".indexOf(key)) : -1;
    if (peg >= 0 && peg < game.puzzle.rules.pegs) game.tap(peg, "keyboard");
    else if (key === "u" || key === "left" || key === "backspace") game.undo("keyboard");
    else if (key === "y" || key === "right") game.redo("keyboard");
    else if (key === "r") game.restart("keyboard");
    else if (key === "?" || key === "h") void session.requestHint();
    else if (key === "s" && !session.isFinishing) void session.finish();
    else if (key === "s" || key === "escape") {
      session.cancel();
      game.putBack("keyboard");
    } else if (peg >= 0) screen.complaint = `There is no peg ${key.toUpperCase()}.`;
  }

  session.moveMs = FINISH_MOVE_MS;
  session.subscribe((event) => {
    if (event?.type === "illegal") screen.complaint = event.reason;
    if (event) screen.fly(flightOf(event));
    screen.refresh();
  });
  return screen.open();
}

function frameOf(session: Session, columns: number): Frame {
  const { game, puzzle } = session;
  const counts = [
    `Target moves: ${styled(describeTarget(session), "strong")}`,
    `Your moves: ${styled(readable(game.movesMade) + atCost(puzzle.rules, game.cost), "strong")}`,
  ];
  return {
    status: flow(counts, columns),
    brief: describeTask(puzzle),
    rules: puzzle.rules,
    state: game.state,
    goal: goalToDraw(puzzle),
    message: messageOf(session),
    keys: [
      [`A-${pegLetter(puzzle.rules.pegs - 1)}`, "pegs"],
      ["U", "undo"],
      ["Y", "redo"],
      ["?", "hint"],
      ["S", "solve"],
      ["R", "restart"],
      ["Q", "quit"],
    ],
  };
}

function messageOf(session: Session): Message {
  const { held, movesMade, puzzle } = session.game;
  const { pieceName } = puzzle.rules;
  const status = statusOf(session);
  if (status?.kind === "searching" || status?.kind === "finishing") return [`${status.text} Esc stops it.`];
  if (status?.kind === "hint") return [status.text, "strong"];
  if (held) return [`Holding ${pieceName} ${discLabel(held)} from ${pegLetter(held.from)}. Where to?`];
  if (status) return [status.failure?.message ?? status.text, status.kind === "solved" ? "good" : "bad"];
  return [movesMade === 0 ? `Type a peg's letter to pick up its top ${pieceName}.` : ""];
}

function flightOf(event: GameEvent): Flight | undefined {
  if (!("disc" in event)) return undefined;
  const { from, device } = event;
  const inPlace = { from, to: from, moveMs: FLIGHT_MS };
  switch (event.type) {
    case "pick-up":
      return { ...inPlace, leg: "rise" };
    case "drop":
      return { ...inPlace, to: event.to, leg: device === "auto" ? undefined : "land" };
    case "redo":
      return { ...inPlace, to: event.to };
    case "undo":
      return { ...inPlace, from: event.to };
    default:
      return { ...inPlace, leg: "land" };
  }
}

function describeOutcome(session: Session): string {
  const { isSolved, state, movesMade, cost, puzzle } = session.game;
  if (isSolved) return describeSolved(session);
  const moves = counted(movesMade, "move") + atCost(puzzle.rules, cost);
  return `Not solved: stopped at ${visible(state, 200)} after ${moves}.`;
}
