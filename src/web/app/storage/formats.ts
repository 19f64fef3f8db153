import { PEG_LETTERS, pegLetter } from "../../../engine/core/move.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import { parseDate } from "../../../engine/notation/calendar.js";
import { parseState } from "../../../engine/notation/legal-state.js";
import { formatPuzzle, type PuzzleOptions } from "../../../engine/notation/puzzle.js";
import { isObject } from "../../../engine/notation/text.js";
import { Game } from "../../../engine/play/game.js";
import { LEGEND_START } from "../../../engine/solve/legend.js";
import type { ReadingOptions } from "../../../grading/read/options.js";
import { parseSpeed } from "../../../runtime/game/playback.js";
import type { GameRecord } from "../game/current-game.js";
import { MOST_STARS, type Result } from "../game/levels.js";
import { LONGEST_LIST } from "../limits.js";
import { type End, pagePuzzle } from "../puzzles.js";
import type { Format } from "./slot.js";

export const THEMES = ["system", "light", "dark"] as const;

export interface Settings {
  readonly theme: (typeof THEMES)[number];
  readonly is3d: boolean;
  readonly speed: number;
  readonly showsMoves: boolean;
}

/** By level id. */
export type Results = Readonly<Record<string, Result>>;

export const PACES = ["second", "minute", "hour", "day"] as const;
const GRAPH_COLORS = ["disc", "fromStart", "toGoal"] as const;

/** What is drawn over the graph. */
export interface Layers {
  readonly shortest: boolean;
  readonly longest: boolean;
  readonly trail: boolean;
  readonly colors: (typeof GRAPH_COLORS)[number];
}

/** What the views of one browser tab hold, apart from the game. */
export interface Views {
  /** The puzzle being arranged, and at which end. */
  readonly draft?: Puzzle | undefined;
  readonly draftEnd?: End | undefined;
  /** Learn's own puzzle. */
  readonly example?: Puzzle | undefined;
  /** Review's text, for which puzzle and how it was last read, and whether it is shown in place of the game. */
  readonly pasted: string;
  readonly listPuzzle?: Puzzle | undefined;
  readonly listReading?: ReadingOptions | undefined;
  readonly showsList: boolean;
  /** The legend's time for one move, and its first day. */
  readonly pace: (typeof PACES)[number];
  readonly began: string;
  readonly layers: Layers;
}

export const DEFAULT_VIEWS: Views = {
  pasted: "",
  showsList: false,
  pace: "second",
  began: LEGEND_START,
  layers: { shortest: true, longest: false, trail: true, colors: "disc" },
};

export const DEFAULT_SETTINGS: Settings = { theme: "system", is3d: false, speed: 1, showsMoves: false };

export const SETTINGS: Format<Settings> = {
  key: "hanoi-kit:settings",
  version: 1,
  write: (settings) => settings,
  read: ({ theme, is3d, speed, showsMoves }) => ({
    theme: oneAmong(THEMES, theme),
    is3d: is3d === true,
    speed: parseSpeed(String(speed)),
    showsMoves: showsMoves === true,
  }),
};

export const RESULTS: Format<Results> = {
  key: "hanoi-kit:results",
  version: 1,
  write: (levels) => ({ levels }),
  read({ levels }) {
    const isResult = ({ moves, stars }: Result): boolean =>
      [moves, stars].every(Number.isInteger) && moves >= 0 && stars >= 1 && stars <= MOST_STARS;
    check(isObject(levels) && Object.values(levels as Results).every(isResult));
    return levels as Results;
  },
};

export const GAME: Format<GameRecord> = {
  key: "hanoi-kit:game",
  version: 1,
  write: ({ puzzle, origin = puzzle.start, moves = [], movesMade = moves.length, wasHelped = false }) => ({
    puzzle: formatPuzzle(puzzle),
    origin: String(origin),
    moves: moves.map(({ from, to }) => pegLetter(from) + pegLetter(to)).join(" "),
    position: movesMade,
    wasHelped,
  }),
  read(data) {
    check(typeof data.moves === "string" && typeof data.position === "number");
    const puzzle = pagePuzzle(data.puzzle as PuzzleOptions);
    const origin = parseState(data.origin as string, puzzle.rules, puzzle.start);
    const pairs = data.moves === "" ? [] : data.moves.split(" ");
    const moves = pairs.map(([from, to]) => ({ from: PEG_LETTERS.indexOf(from), to: PEG_LETTERS.indexOf(to) }));
    // Playing it through proves every move legal.
    const { history, movesMade } = new Game(puzzle, { origin, moves, movesMade: data.position });
    return { puzzle, origin, moves: history, movesMade, wasHelped: data.wasHelped === true };
  },
};

/** An entry under Recent games. Those of the first release have no id and no time. */
export interface RecentGame {
  readonly record: GameRecord;
  readonly isSolved: boolean;
  readonly id?: string | undefined;
  /** In milliseconds since 1970. */
  readonly savedAt?: number | undefined;
}

export const RECENT_GAMES: Format<readonly RecentGame[]> = {
  key: "hanoi-kit:recent-games",
  version: 1,
  write: (games) => ({ games: games.map(({ record, id, savedAt }) => ({ ...GAME.write(record), id, savedAt })) }),
  read: ({ games }) => (games as Record<string, unknown>[]).map(readRecentGame),
};

function readRecentGame(data: Record<string, unknown>): RecentGame {
  const { id, savedAt } = data;
  check((id === undefined || typeof id === "string") && (savedAt === undefined || typeof savedAt === "number"));
  return recentGame(GAME.read(data), id, savedAt);
}

export function recentGame(record: GameRecord, id?: string, savedAt?: number): RecentGame {
  return { record, id, savedAt, isSolved: new Game(record.puzzle, record).isSolved };
}

export const VIEWS: Format<Views> = {
  key: "hanoi-kit:views",
  version: 1,
  write: (views) => ({
    ...views,
    draft: views.draft && formatPuzzle(views.draft),
    example: views.example && formatPuzzle(views.example),
    listPuzzle: views.listPuzzle && formatPuzzle(views.listPuzzle),
    pasted: views.pasted.length > LONGEST_LIST ? "" : views.pasted,
  }),
  read(data) {
    const { pasted, began } = data;
    const layers = data.layers as Record<string, unknown>;
    check(typeof pasted === "string" && typeof began === "string");
    parseDate(began);
    return {
      draft: readPuzzle(data.draft),
      example: readPuzzle(data.example),
      listPuzzle: readPuzzle(data.listPuzzle),
      draftEnd: data.draftEnd === undefined ? undefined : oneAmong<End>(["from", "to"], data.draftEnd),
      pasted,
      listReading: data.listReading as ReadingOptions | undefined,
      showsList: data.showsList === true,
      pace: oneAmong(PACES, data.pace),
      began,
      layers: {
        shortest: layers.shortest === true,
        longest: layers.longest === true,
        trail: layers.trail === true,
        colors: oneAmong(GRAPH_COLORS, layers.colors),
      },
    };
  },
};

function readPuzzle(stored: unknown): Puzzle | undefined {
  return stored === undefined ? undefined : pagePuzzle(stored as PuzzleOptions);
}

function oneAmong<Choice>(choices: readonly Choice[], stored: unknown): Choice {
  check(choices.includes(stored as Choice));
  return stored as Choice;
}

function check(isWellFormed: boolean): asserts isWellFormed {
  if (!isWellFormed) throw new TypeError("The stored data has the wrong shape.");
}
