import { describe, expect, test } from "vitest";
import { allStates, plainMoves, plainReplay, plainSearch } from "../../../../test/support/plain-search.js";
import { distanceBetween } from "../../../engine/graph/geometry.js";
import { findLongestPath } from "../../../engine/graph/longest.js";
import { parsePuzzle } from "../../../engine/notation/puzzle.js";
import { solve } from "../../../engine/solve/solve.js";
import { Survey } from "./chart.js";
import { networkChart } from "./network-chart.js";
import { triangleChart } from "./triangle-chart.js";

const triangleOf = (options) => triangleChart(parsePuzzle(options));
const chartOf = (options) =>
  options.pegs || options.rules
    ? networkChart(parsePuzzle(options), new AbortController().signal)
    : triangleOf(options);
const whole = (chart) => ({ box: chart.box, scale: 50 });
/** 600 pixels square around a point. */
const around = ({ x, y }, scale) => ({
  box: { left: x - 300 / scale, top: y - 300 / scale, width: 600 / scale, height: 600 / scale },
  scale,
});

describe.each([
  [{}, "CABA", "BBCC"],
  [{ arcs: "AB,BA,BC,CA" }, "AAAA", "CCCC"],
  [{ arcs: "AB,BA,BC,CB" }, "BAC", "CCA"],
  [{ pegs: 4 }, "AAA", "DDD"],
  [{ rules: "magnetic" }, "AA:RR", "CC:BB"],
  [{ rules: "london" }, "[[1,2],[3],[]]", "[[3],[2],[1]]"],
])("the chart of %j", async (rules, from, to) => {
  const options = { ...rules, from, to };
  const chart = await chartOf(options);
  const nameOf = (point) => String(chart.stateNear(point));
  const reached = plainSearch(rules, from);

  test("has a line for each move, with its disc and direction", () => {
    const drawn = chart
      .sketch(whole(chart))
      .links.flatMap((link) => [link, ...(link.isOneWay ? [] : [{ ...link, from: link.to, to: link.from }])])
      .map((link) => `${nameOf(link.from)} ${nameOf(link.to)} ${link.disc}`);
    const moves = [...reached.keys()].flatMap((state) =>
      plainMoves(rules, state).map((move) => `${state} ${move.state} ${move.disc}`),
    );
    expect(drawn.sort()).toEqual(moves.sort());
  });

  test("traces the solution through its states", () => {
    const solution = solve(options);
    expect(chart.tracePath(solution, whole(chart)).flat().map(nameOf)).toEqual(plainReplay(rules, from, solution));
  });

  test("knows each state's distance from the start and to the goal", () => {
    const survey = new Survey(chart, parsePuzzle(options));
    for (const dot of chart.sketch(whole(chart)).dots) {
      const expected = [reached.get(nameOf(dot)).cost, plainSearch(rules, nameOf(dot)).get(to).cost];
      expect(["fromStart", "toGoal"].map((measure) => survey.distances(measure).moves[dot.index])).toEqual(expected);
      expect(["fromStart", "toGoal"].map((measure) => survey.distance(measure, chart.stateNear(dot)))).toEqual(
        expected.map(BigInt),
      );
    }
  });
});

test("where a tower on any peg will do, the distances are those to the nearest", () => {
  const options = { from: "ABC", to: "tower" };
  const chart = triangleOf(options);
  const { moves } = new Survey(chart, parsePuzzle(options)).distances("toGoal");
  for (const dot of chart.sketch(whole(chart)).dots) {
    const reached = plainSearch({}, String(chart.stateNear(dot)));
    expect(moves[dot.index]).toBe(Math.min(...["AAA", "BBB", "CCC"].map((tower) => reached.get(tower).cost)));
  }
});

test("states that cannot be reached have no distance", () => {
  const options = { discs: 3, arcs: "AB,BC" };
  const survey = new Survey(triangleOf(options), parsePuzzle(options));
  expect(survey.distance("fromStart", survey.goals[0])).toBeUndefined();
  expect(survey.distance("toGoal", survey.goals[0])).toBe(0n);
  expect(survey.distances("fromStart").moves.filter((moves) => moves < 0)).toHaveLength(
    allStates(3).length - plainSearch(options, "AAA").size,
  );
});

test.each([12, 40])("at any zoom, a frame of %i discs has a bounded number of lines, each one step long", (discs) => {
  const options = { from: "ABC".repeat(14).slice(0, discs), to: "CCBAB".repeat(8).slice(0, discs) };
  const chart = triangleOf(options);
  const longest = findLongestPath(parsePuzzle(options));
  const centre = chart.dotOf(longest.stateAfter(longest.length / 3n));
  for (let scale = 600 / chart.box.width; scale < 200; scale *= discs / 3) {
    const sight = around(centre, scale);
    const { links, spacing } = chart.sketch(sight);
    const steps = chart
      .tracePath(longest, sight)
      .flatMap((line) => line.slice(1).map((point, index) => distanceBetween(point, line[index]) * scale));
    expect(links.length).toBeGreaterThan(0);
    expect(Math.max(links.length, steps.length)).toBeLessThan(15_000);
    expect(steps.filter((pixels) => Math.abs(pixels - spacing) > 0.1)).toEqual([]);
  }
  expect(chart.stateNear(centre)).toEqual(longest.stateAfter(longest.length / 3n));
});

test("a layout can be stopped", async () => {
  const work = new AbortController();
  const chart = networkChart(parsePuzzle({ discs: 5, pegs: 4 }), work.signal);
  work.abort();
  expect(await chart).toBeUndefined();
});
