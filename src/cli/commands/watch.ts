import { Board } from "../../engine/core/board.js";
import { briefRules } from "../../engine/core/describe-rules.js";
import { HanoiError } from "../../engine/core/error.js";
import { describeMotion } from "../../engine/core/move.js";
import { isClassic } from "../../engine/core/rules.js";
import { counted, readable } from "../../engine/core/words.js";
import { parseCount } from "../../engine/notation/count.js";
import { countOption, SOLVING_GROUP } from "../../engine/notation/options.js";
import { withDefaultDiscs } from "../../engine/notation/puzzle.js";
import { describeIllegal, illegalAfter, isGiven } from "../../engine/render/shown-moves.js";
import type { Solution } from "../../engine/solve/solution.js";
import {
  FASTEST,
  FASTEST_SHOWN,
  FLYING_SHARE,
  Playback,
  parseSpeed,
  SLOWEST,
  SPEEDS,
} from "../../runtime/game/playback.js";
import { goalToDraw, targetNote } from "../../runtime/game/status.js";
import { defineCommand } from "../command.js";
import { print, printAll } from "../output/output.js";
import { drawForOutput, styled } from "../output/style.js";
import { GIVEN_MOVES_GROUP, movesToShow } from "../solving/given-moves.js";
import { type Frame, flow, type Message } from "../terminal/layout.js";
import { hasScreen, Screen } from "../terminal/screen.js";

const SLOWEST_FAST_FORWARD = 5;
/** A move that is over sooner is not worth animating. */
const SHORTEST_FLIGHT_MS = 50;
const STEP_MS = 250;
/** How long the first and the last state stand when nobody touches a key. */
const LINGER_MS = 600;
const LONGEST_ENTRY = 60;
const LONGEST_TRACK = 71;

const KEYS_HELP = `Keys:
  Space           play or pause
  left, right     one move back or on
  + and -         faster, slower (also the up and down arrows)
  F               fast-forward to the end in about ten seconds, or back to normal
  R               reverse
  G               go to a move by its number
  0 to 9          go to that tenth; Home and End go to the ends
  Q               quit`;

export const define = defineCommand({
  options: {
    speed: {
      value: "factor",
      parse: parseSpeed,
      help: `${SLOWEST} to ${FASTEST_SHOWN}; a higher one skips moves (default: 1)`,
    },
    at: countOption("the number of moves", "begin after so many moves"),
    paused: { help: "wait for a key before playing" },
    plain: { help: "print one frame after another, as it does without a terminal" },
    ...GIVEN_MOVES_GROUP,
    ...SOLVING_GROUP,
  },
  notes: KEYS_HELP,
  examples: [
    "hanoi watch 5",
    "hanoi watch 12 --pegs 4 --speed 4",
    "hanoi watch 64 --at 2^63-3 --paused",
    "hanoi watch 4 --moves homework.txt",
  ],
  async run(flags) {
    const solution = await movesToShow(withDefaultDiscs(flags));
    const at = checkedMove(solution, flags.at ?? 0n);
    if (flags.plain || !hasScreen()) return printAll(frames(solution, at));

    const playback = new Playback(solution);
    playback.setSpeed(flags.speed ?? 1);
    playback.jump(at);
    await watchInWindow(playback, flags.paused === true);
    print(
      `${describePosition(solution, playback.movesMade)}\n${drawForOutput(playback.state, solution.puzzle.rules, 9)}`,
    );
    const illegal = illegalAfter(solution);
    if (illegal && playback.isAtEnd) print(describeIllegal(illegal));
  },
});

function* frames(solution: Solution, skip: bigint): Generator<string> {
  const { rules } = solution.puzzle;
  const board = new Board(rules, solution.stateAfter(skip));
  const frame = (movesMade: bigint): string =>
    `${describePosition(solution, movesMade)}\n${drawForOutput(board.state(), rules)}\n`;
  let movesMade = skip;
  yield frame(movesMade);
  for (const { from, to } of solution.moves({ skip })) {
    board.move(from, to);
    yield `\n${frame(++movesMade)}`;
  }
  const illegal = illegalAfter(solution);
  if (illegal) yield `\n${describeIllegal(illegal)}\n`;
}

/** `Move 3 of 7: disc 1 from C to B`. */
function describePosition(solution: Solution, movesMade: bigint): string {
  if (movesMade === 0n) return `Start: ${counted(solution.length, "move")} to go`;
  const motion = describeMotion(solution.move(movesMade), solution.puzzle.rules);
  return `Move ${readable(movesMade)} of ${readable(solution.length)}: ${motion}`;
}

/** Left alone it ends with the solution; after any key it waits for Q. */
async function watchInWindow(playback: Playback, isPaused: boolean): Promise<void> {
  const screen = new Screen({ press, draw: (columns) => frameOf(playback, entry, columns) });
  let isUnattended = !isPaused;
  /** The move number being typed. */
  let entry: string | undefined;

  function press(key: string): void {
    const { length, speed, movesMade } = playback;
    isUnattended = false;
    if (entry !== undefined) entry = edited(entry, key);
    else if (key === "space" || key === "p") playback.toggle();
    else if (key === "left" || key === "right") playback.step(key === "left" ? -1 : 1);
    else if (key === "+" || key === "=" || key === "up")
      playback.setSpeed(SPEEDS.find((step) => step > speed) ?? FASTEST);
    else if (key === "-" || key === "down") playback.setSpeed(SPEEDS.findLast((step) => step < speed) ?? SLOWEST);
    else if (key === "f") playback.toggleFastForward(length - movesMade, SLOWEST_FAST_FORWARD);
    else if (key === "r") playback.play(playback.direction === 1 ? -1 : 1);
    else if (key === "home" || key === "end") playback.jump(key === "home" ? 0n : length);
    else if (/^\d$/.test(key)) playback.jump((length * BigInt(key)) / 10n);
    else if (key === "g") {
      playback.pause();
      entry = "";
    }
  }

  /** Undefined once the entry is over. */
  function edited(typed: string, key: string): string | undefined {
    if (key === "backspace") return typed.slice(0, -1);
    if (key === "escape") return undefined;
    if (key !== "return" && key !== "enter") return key.length === 1 ? (typed + key).slice(0, LONGEST_ENTRY) : typed;
    try {
      if (typed !== "") playback.jump(checkedMove(playback.moves, parseCount(typed, "the move number")));
    } catch (error) {
      if (!(error instanceof HanoiError)) throw error;
      screen.complaint = error.message;
    }
    return undefined;
  }

  playback.subscribe((change) => {
    const moveMs = playback.isPlaying ? FLYING_SHARE * playback.moveMs : STEP_MS;
    const isSeen = change.type === "step" && moveMs >= SHORTEST_FLIGHT_MS;
    if (change.type !== "pace") screen.fly(isSeen ? { ...change.move, moveMs } : undefined);
    screen.refresh();
  });
  if (isUnattended && !playback.isAtEnd) playback.play(1, Math.min(LINGER_MS, playback.moveMs));
  let closeTimer: NodeJS.Timeout | undefined;
  void playback
    .until(() => playback.isAtEnd)
    .then(() => {
      closeTimer = setTimeout(() => isUnattended && screen.close(), playback.moveMs + LINGER_MS);
    });
  await screen.open();
  clearTimeout(closeTimer);
  playback.pause();
}

/** Refuses a move past the end, which a jump would take for the end. */
function checkedMove(solution: Solution, movesMade: bigint): bigint {
  solution.stateAfter(movesMade);
  return movesMade;
}

function frameOf(playback: Playback, entry: string | undefined, columns: number): Frame {
  const { moves, movesMade, speed, isPlaying } = playback;
  const { rules } = moves.puzzle;
  const counts = [
    `Move ${styled(readable(movesMade), "strong")}`,
    `of ${readable(moves.length)}${isGiven(moves) ? " legal" : targetNote(rules, moves)}`,
  ];
  const factor = speed < 1e6 ? readable(speed) : speed.toExponential(0).replace("+", "");
  const motion = playback.direction === 1 ? "Playing" : "Rewinding";
  const rest = playback.isAtEnd ? "Done" : "Paused";
  const pace = `  ${isPlaying ? motion : rest} at ${factor}×${playback.isSkipping ? ", skipping moves" : ""}`;
  const track = Math.max(0, Math.min(LONGEST_TRACK, columns - 3));
  const done = moves.length === 0n ? track : Number((movesMade * BigInt(track)) / moves.length);
  const timeline = styled(`${"━".repeat(done)}●`, "key") + styled("─".repeat(track - done), "faint");
  return {
    status: [...flow([...counts, pace], columns, " "), ...flow([timeline], columns)],
    brief: isClassic(rules) ? "" : briefRules(rules, true),
    rules,
    state: playback.state,
    goal: goalToDraw(moves.puzzle),
    message: messageOf(playback, entry),
    keys: [
      ["Space", isPlaying ? "pause" : "play "],
      ["←→", "step"],
      ["+-", "speed"],
      ["F", "fast"],
      ["R", "reverse"],
      ["G", "go to"],
      ["Q", "quit"],
    ],
  };
}

function messageOf({ moves, movesMade, isAtEnd }: Playback, entry: string | undefined): Message {
  if (entry !== undefined) return [`Go to move (as in 100, 1e6 or 2^20; Enter goes, Esc cancels): ${entry}_`];
  const illegal = illegalAfter(moves);
  if (illegal && isAtEnd) return [describeIllegal(illegal), "bad"];
  return [movesMade === 0n ? "The start." : `Moved ${describeMotion(moves.move(movesMade), moves.puzzle.rules)}.`];
}
