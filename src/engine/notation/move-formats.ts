import { Board } from "../core/board.js";
import { HanoiError } from "../core/error.js";
import { describeMotion, discLabel, type Move, pegLetter } from "../core/move.js";
import type { OpenPuzzle } from "../core/puzzle.js";
import type { State } from "../core/state.js";
import { fillTemplate, type PegNaming, parseTemplate, pegLabels } from "./move-template.js";
import { pddlWriter } from "./pddl.js";

/** The part of a solution that is being written. `start` is the state after the skipped moves. */
export interface Excerpt extends OpenPuzzle {
  readonly skipped: bigint;
  readonly length: bigint;
}

interface Framing {
  readonly header?: (excerpt: Excerpt) => string;
  /** Stands between two moves. */
  readonly separator?: string;
  readonly footer?: string;
}

/** A move's text depends on that move alone, so blocks of text can be reused. */
export interface RepeatingFormat extends Framing {
  readonly write: (move: Move) => string;
  readonly namesDiscs: boolean;
}

/** A move's text depends on the moves before it. */
export interface RunningFormat extends Framing {
  readonly writer: (excerpt: Excerpt) => (move: Move) => string;
}

export type MoveFormat = RepeatingFormat | RunningFormat;

export function moveSentence(move: Move): string {
  return `Move ${describeMotion(move)}`;
}

function numbered(write: (number: bigint, move: Move) => string): RunningFormat["writer"] {
  return ({ skipped }) => {
    let number = skipped;
    return (move) => write(++number, move);
  };
}

/** The format that writes each move as a line of a user's template. */
export function templateFormat(typed: unknown, naming: PegNaming, start: State): MoveFormat {
  const template = parseTemplate(typed, start);
  const labels = pegLabels(naming, start.pegs);
  if (template.texts.slice(1, -1).includes("") && labels.includes("10")) {
    throw new HanoiError("BAD_INPUT", "Peg numbers of two digits would run together; put a space between the fields.");
  }
  if (template.fields.includes("step")) {
    return { writer: numbered((step, move) => fillTemplate(template, labels, move, step)) };
  }
  return { namesDiscs: template.fields.includes("disc"), write: (move) => fillTemplate(template, labels, move) };
}

export const MOVE_FORMATS = {
  text: {
    namesDiscs: true,
    write: (move) => `${moveSentence(move)}\n`,
  },
  pairs: {
    namesDiscs: false,
    write: ({ from, to }) => `${pegLetter(from)} ${pegLetter(to)}\n`,
  },
  textbook: {
    namesDiscs: false,
    write: ({ from, to }) => `Move one disk from ${from + 1} to ${to + 1}\n`,
  },
  judge: {
    namesDiscs: false,
    header: ({ length }) => `${length}\n`,
    write: ({ from, to }) => `${from + 1} ${to + 1}\n`,
  },
  json: {
    namesDiscs: true,
    header: () => "[",
    write: ({ disc, from, to }) => `[${disc},${from},${to}]`,
    separator: ",",
    footer: "]\n",
  },
  jsonl: {
    writer: numbered(
      (number, { disc, from, to, color }) =>
        `{"move":"${number}","disc":${disc},"from":"${pegLetter(from)}","to":"${pegLetter(to)}"${color ? `,"color":"${color}"` : ""}}\n`,
    ),
  },
  csv: {
    header: () => "move,disc,from,to\n",
    writer: numbered((number, move) => `${number},${discLabel(move)},${pegLetter(move.from)},${pegLetter(move.to)}\n`),
  },
  states: {
    header: ({ start }) => `${start}\n`,
    writer: ({ rules, start }) => {
      const board = new Board(rules, start);
      return ({ from, to }) => {
        board.move(from, to);
        return `${board.state()}\n`;
      };
    },
  },
  pddl: { writer: pddlWriter },
} as const satisfies Record<string, MoveFormat>;

export const FORMAT_NAMES = Object.keys(MOVE_FORMATS) as readonly (keyof typeof MOVE_FORMATS)[];
