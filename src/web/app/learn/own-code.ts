import { html, nothing, type TemplateResult } from "lit";
import { Board } from "../../../engine/core/board.js";
import type { Move } from "../../../engine/core/move.js";
import { type Puzzle, reaches } from "../../../engine/core/puzzle.js";
import { counted } from "../../../engine/core/words.js";
import { type BaseCase, type Recursion, ROLES, runRecursion } from "../../../engine/explain/recursion.js";
import { type TowerTask, towerTask } from "../../../engine/explain/tower-task.js";
import { describeIllegal, type IllegalMove, playable } from "../../../engine/render/shown-moves.js";
import type { Solution } from "../../../engine/solve/solution.js";
import { BASE_CASES, faultOfCall } from "../../../grading/check/variations.js";
import { button, option, withValue } from "../widgets/controls.js";
import { bringIntoView } from "../widgets/scrolling.js";
import { type Lesson, part, type Teaching } from "./lesson.js";

/** The student's own version of the recursion, and what it does to a puzzle. */
export interface OwnCode {
  readonly code: Recursion;
  readonly moves: Solution;
  readonly isRight: boolean;
  readonly outcome: string;
}

const BASE_ACTIONS: Record<string, (size: number) => BaseCase> = {
  "return;": (size) => ({ returnsAt: size }),
  "{ move(h, from, to); return; }": (size) => ({ printsAt: size, returnsAt: size }),
  "move(h, from, to);": (size) => ({ printsAt: size }),
};

export function runOwnCode(code: Recursion, puzzle: Puzzle): OwnCode {
  const board = new Board(puzzle.rules, puzzle.start);
  const played: Move[] = [];
  let error: IllegalMove | undefined;
  const ending = runRecursion(code, towerTask(puzzle) as TowerTask, ({ from, to, disc }) => {
    const refusal = board.refusal(from, to, disc);
    if (refusal) error = { ...refusal, move: played.length + 1, from, to };
    else played.push({ from, to, disc: board.move(from, to) });
    return !error;
  });
  const moves = playable(puzzle, played, error);
  const count = counted(played.length, "move");
  const isRight = ending === "finished" && reaches(board.state(), puzzle.goal);
  const finish = isRight ? `The tower arrives in ${count}.` : `The code ends after ${count}, short of the goal.`;
  const outcome = ending === "endless" ? `After ${count}, the code calls itself for ever.` : finish;
  return { code, moves, isRight, outcome: error ? describeIllegal(error) : outcome };
}

/** The code with a menu for each part that may be changed. How it went is told once the board has come that far. */
export function ownCodeLesson(lesson: Lesson, { code, moves, isRight, outcome }: OwnCode): Teaching {
  const { page, puzzle, move, edit } = lesson;
  const size = code.base.returnsAt ?? code.base.printsAt ?? 0;
  const action = Object.keys(BASE_ACTIONS).find((text) => isSame(BASE_ACTIONS[text](size), code.base)) as string;
  const call = (which: "first" | "second"): TemplateResult => {
    const pegs = code[`${which}Pegs`];
    const menus = pegs.map((peg, place) =>
      menu(`Peg ${place + 1} of the ${which} call`, ROLES, peg, (role) =>
        edit({ ...code, [`${which}Pegs`]: pegs.with(place, role) }),
      ),
    );
    return html`  hanoi(h - 1, ${menus[0]}, ${menus[1]}, ${menus[2]});`;
  };
  const lines = [
    "function hanoi(h, from, to, spare) {",
    html`  if (h === ${menu("Size of the base case", ["0", "1", "2"], String(size), (text) => edit({ ...code, base: BASE_ACTIONS[action](Number(text)) }))})`,
    html`    ${menu("What the base case does", Object.keys(BASE_ACTIONS), action, (text) => edit({ ...code, base: BASE_ACTIONS[text](size) }))}`,
    call("first"),
    "  move(h, from, to);",
    call("second"),
    "}",
  ];
  const faults = [
    BASE_CASES.find(([base]) => isSame(base, code.base))?.[1],
    faultOfCall("first", code.firstPegs),
    faultOfCall("second", code.secondPegs),
  ].filter(Boolean);
  const run = (): void => {
    bringIntoView(".lesson > .outcome");
    page.timeline.seek(0n);
    page.timeline.play(1);
  };
  const content = html`${part("Your code", html`<ol class="listing" aria-label="Code">${lines.map((line) => html`<li><code>${line}</code></li>`)}</ol>`)}
    <div class="row">
      ${button("Run", run, { kind: "primary", isOff: moves.length === 0n })}
      ${button("Back to the lesson", () => page.showExample(puzzle))}
    </div>
    <div class="outcome" role="status">${
      move === moves.length
        ? html`<div class="finding stack ${isRight ? "" : "bad"}"><p><b>${outcome}</b></p>${faults.map((fault) => html`<p>${fault}</p>`)}</div>`
        : nothing
    }</div>`;
  return { content, marked: [] };
}

function menu<Choice extends string>(
  label: string,
  choices: readonly Choice[],
  chosen: string,
  choose: (choice: Choice) => void,
): TemplateResult {
  const options = choices.map((choice) => option(choice, chosen));
  return html`<select aria-label=${label} @change=${withValue(choose)}>${options}</select>`;
}

function isSame(one: BaseCase, other: BaseCase): boolean {
  return one.printsAt === other.printsAt && one.returnsAt === other.returnsAt;
}
