import { HanoiError } from "../../engine/core/error.js";
import { hasUnitCosts } from "../../engine/core/rules.js";
import { counted, readable } from "../../engine/core/words.js";
import { decimal, type GraphStats, statsByFormula, statsBySearch } from "../../engine/graph/stats.js";
import { PUZZLE_GROUP, SEARCH_GROUP } from "../../engine/notation/options.js";
import { parseOpenPuzzle } from "../../engine/notation/puzzle.js";
import { defineCommand } from "../command.js";
import { note, print, printJson } from "../output/output.js";
import { alignColumns, heading, outputColumns } from "../output/style.js";
import { searchHere } from "../solving/search-here.js";

const SHOWN_DECIMALS = 4;

export const define = defineCommand({
  options: { json: { help: "print the figures as JSON, with every digit" }, ...PUZZLE_GROUP, ...SEARCH_GROUP },
  examples: [
    "hanoi graph stats 10",
    "hanoi graph stats 10000 --json",
    "hanoi graph stats 7 --pegs 4",
    "hanoi graph stats --rules london",
  ],
  run(flags) {
    const puzzle = parseOpenPuzzle(flags);
    const stats = searchHere(flags, (budget) => statsByFormula(puzzle) ?? statsBySearch(puzzle, budget));
    if (!hasUnitCosts(puzzle.rules)) note("These distances count moves, not their costs.");
    if (stats.stoppedBy) reportGap(stats, flags.exact);
    if (flags.json) printJson(stats);
    else print(describe(stats));
  },
});

function reportGap({ stoppedBy }: GraphStats, exact = false): void {
  const flag = stoppedBy === "memory" ? "--max-memory" : "--time-limit";
  const sentence = `The diameter and the mean distance need a search from every state, which does not fit within the ${stoppedBy} limit; raise ${flag} or use fewer discs.`;
  if (exact) throw new HanoiError("SEARCH_LIMIT", sentence);
  note(sentence);
}

function describe(stats: GraphStats): string {
  const rows = [...figures(stats)];
  const lines = alignColumns(rows);
  if (stats.layers) {
    lines.push("", heading("States at each distance from the start"), ...plotLayers(stats.layers, outputColumns()));
  }
  if (rows.some(([, value]) => value.startsWith("about"))) lines.push("", "--json prints every digit.");
  return lines.join("\n");
}

/** A name and a value for each figure that is known. */
function* figures(stats: GraphStats): Generator<[string, string], void> {
  const { method, layers, diameter, distanceSum, meanDistance, meanOverDiameter, unreachablePairs } = stats;
  yield ["States", readable(stats.states)];
  yield ["Edges", readable(stats.edges)];
  if (layers) {
    const farthest = layers.length - 1;
    const widest = layers.reduce((most, count) => Math.max(most, count));
    yield ["Farthest from the start", `${counted(farthest, "move")} (${counted(layers[farthest], "state")})`];
    yield ["Widest layer", `${counted(widest, "state")} (at distance ${readable(layers.indexOf(widest))})`];
    if (diameter === undefined) yield ["Diameter", `at least ${readable(farthest)}`];
  }
  if (diameter === undefined || distanceSum === undefined || meanDistance === undefined) return;
  const share = meanOverDiameter ? ` (${(100 * meanOverDiameter).toFixed(2)}% of the diameter)` : "";
  yield ["Diameter", readable(diameter)];
  yield ["Sum of distances", `${readable(distanceSum)} (over ordered pairs)`];
  yield ["Mean distance", readableMean(meanDistance) + share];
  if (method === "formula" && share) yield ["", "With more discs that tends to 466/885 = 52.66%."];
  if (unreachablePairs) yield ["Pairs with no path", `${readable(unreachablePairs)} (left out above)`];

  const { meanDistanceToTower, tiedPairs, towerPaths } = stats;
  if (meanDistanceToTower === undefined || tiedPairs === undefined) return;
  const paths = towerPaths === undefined ? "too many to print" : readable(towerPaths);
  yield ["Mean distance to a tower", readableMean(meanDistanceToTower)];
  yield ["Pairs with two shortest paths", `${readable(tiedPairs)} (ordered)`];
  yield ["Non-crossing paths", `${paths} (between two towers)`];
}

function readableMean(mean: string): string {
  const [whole, fraction = ""] = mean.split(".");
  const rounded = decimal(BigInt(whole + fraction), 10n ** BigInt(fraction.length), SHOWN_DECIMALS);
  const [units, places] = rounded.split(".");
  const text = readable(BigInt(units));
  return places && !text.startsWith("about") ? `${text}.${places}` : text;
}

const ROWS = 10;
const EIGHTHS = " ▁▂▃▄▅▆▇█";
const WIDEST_BAR = 4;

/** A bar for each layer. Where there are more layers than columns, a bar shows the largest of several. */
function plotLayers(layers: readonly number[], columns: number): string[] {
  const highest = layers.reduce((most, count) => Math.max(most, count));
  const margin = readable(highest).length;
  const room = Math.max(10, columns - margin - 3);
  const layersInBar = Math.ceil(layers.length / room);
  const barWidth = Math.max(1, Math.min(WIDEST_BAR, Math.floor(room / layers.length)));
  const heights = Array.from({ length: Math.ceil(layers.length / layersInBar) }, (_, bar) => {
    const count = layers.slice(bar * layersInBar, (bar + 1) * layersInBar).reduce((most, n) => Math.max(most, n));
    return Math.max(1, Math.round((count / highest) * ROWS * 8));
  });

  const lines = Array.from({ length: ROWS }, (_, row) => {
    const floor = (ROWS - 1 - row) * 8;
    const bars = heights.map((height) => EIGHTHS[Math.max(0, Math.min(8, height - floor))].repeat(barWidth));
    const axis = row === 0 ? `${readable(highest)} ┤` : `${" ".repeat(margin)} │`;
    return (axis + bars.join("")).trimEnd();
  });
  const width = heights.length * barWidth;
  const last = layers.length > 1 ? readable(layers.length - 1).padStart(width - 1) : "";
  return [...lines, `${"0".padStart(margin)} └${"─".repeat(width)}`, `${" ".repeat(margin)}  0${last}`];
}
