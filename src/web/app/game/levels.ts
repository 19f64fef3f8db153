import type { Puzzle } from "../../../engine/core/puzzle.js";
import type { PuzzleOptions } from "../../../engine/notation/puzzle.js";
import { pagePuzzle } from "../puzzles.js";
import { formatLink } from "../storage/link.js";

export interface Level {
  /** Results are stored under it, so its puzzle must never change. */
  readonly id: string;
  readonly title: string;
  readonly options: PuzzleOptions;
}

/** A player's best game of a level. */
export interface Result {
  readonly moves: number;
  readonly stars: number;
}

export const MOST_STARS = 3;

const level = (id: string, title: string, options: PuzzleOptions): Level => ({ id, title, options });
const tower = (discs: number): Level => level(`tower-${discs}`, `${discs} discs`, { discs });

export const LADDER: readonly { readonly title: string; readonly levels: readonly Level[] }[] = [
  { title: "The tower", levels: [3, 4, 5, 6, 7, 8].map(tower) },
  {
    title: "Scattered",
    levels: [
      level("gather", "Tidy up", { from: "BCAB", to: "C" }),
      level("scatter", "Spread out", { from: "A", to: "BACBC" }),
      level("twice", "The detour", { from: "BBBA", to: "AAAB" }),
      level("nearest", "Any peg", { from: "ABCAC", to: "tower" }),
    ],
  },
  {
    title: "More pegs",
    levels: [
      level("four-5", "A fourth peg", { discs: 5, pegs: 4 }),
      level("four-8", "Reve's puzzle", { discs: 8, pegs: 4 }),
      level("five-10", "Five pegs", { discs: 10, pegs: 5 }),
    ],
  },
  {
    title: "Fewer roads",
    levels: [
      level("linear-3", "Neighbours", { discs: 3, rules: "linear" }),
      level("cyclic-3", "One way round", { discs: 3, rules: "cyclic" }),
      level("star-4", "The star", { discs: 4, pegs: 4, rules: "star" }),
    ],
  },
  {
    title: "Magnetic",
    levels: [
      level("magnetic-3", "Red and blue", { discs: 3, rules: "magnetic", to: "C:B" }),
      level("magnetic-rbb", "Painted pegs", { discs: 3, rules: "magnetic", pegColors: "RBB", to: "C:B" }),
      level("magnetic-4", "Four magnets", { discs: 4, rules: "magnetic", to: "C:B" }),
    ],
  },
  {
    title: "Tower of London",
    levels: [
      level("london-1", "Plan ahead", { rules: "london", from: "[[3,2,1],[],[]]", to: "[[3,1],[2],[]]" }),
      level("london-2", "Upside down", { rules: "london", from: "[[3,2,1],[],[]]", to: "[[1,2,3],[],[]]" }),
      level("london-3", "Four balls", {
        rules: "london",
        capacities: "4,3,2",
        from: "[[4,3],[2],[1]]",
        to: "[[1,2,3,4],[],[]]",
      }),
    ],
  },
  {
    title: "Equal discs",
    levels: [
      level("double-3", "Two of each", { discs: 3, rules: "double" }),
      level("colored-2", "Keep the order", {
        rules: "colored",
        from: "[[2r,2b,1r,1b],[],[]]",
        to: "[[],[],[2r,2b,1r,1b]]",
      }),
      level("bicolor-2", "Stripes", { discs: 2, rules: "bicolor" }),
      level("bicolor-3", "More stripes", { discs: 3, rules: "bicolor" }),
      level("antwerp-2", "Antwerp", { discs: 2, rules: "antwerp" }),
    ],
  },
  {
    title: "Other stacking",
    levels: [
      level("bottleneck-5", "A little slack", { discs: 5, rules: "bottleneck" }),
      level("bottleneck-7", "More slack", { discs: 7, rules: "bottleneck", slack: 3 }),
      level("rainbow-4", "Rainbow", { discs: 4, rules: "rainbow" }),
    ],
  },
];

export const LEVELS: readonly Level[] = LADDER.flatMap(({ levels }) => levels);

let levelsByLink: Map<string, Level> | undefined;

export function levelOf(puzzle: Puzzle): Level | undefined {
  levelsByLink ??= new Map(LEVELS.map((level) => [formatLink({ puzzle: pagePuzzle(level.options) }), level]));
  return levelsByLink.get(formatLink({ puzzle }));
}

/** Three stars for the target, two for at most half as many again, one for any other finish or with help. */
export function starsFor(moves: number, target: bigint, wasHelped: boolean): number {
  if (wasHelped || moves > 1.5 * Number(target)) return 1;
  return moves > target ? 2 : MOST_STARS;
}

export function better(one: Result | undefined, other: Result): Result {
  if (one?.stars === other.stars) return one.moves <= other.moves ? one : other;
  return one && one.stars > other.stars ? one : other;
}
