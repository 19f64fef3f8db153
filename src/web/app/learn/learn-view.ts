import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import { isClassic, sizeNoun } from "../../../engine/core/rules.js";
import { towerPeg } from "../../../engine/core/state.js";
import { counted } from "../../../engine/core/words.js";
import { TEXTBOOK } from "../../../engine/explain/recursion.js";
import { towerTask } from "../../../engine/explain/tower-task.js";
import { View } from "../page/view.js";
import { pagePuzzle } from "../puzzles.js";
import { mostSizes, withSize } from "../setup/changes.js";
import { board } from "../stage/board-view.js";
import { button, countButtons, link } from "../widgets/controls.js";
import { holdInPlace } from "../widgets/scrolling.js";
import { crossingLesson } from "./crossing-lesson.js";
import type { Lesson, Teaching } from "./lesson.js";
import { type OwnCode, ownCodeLesson, runOwnCode } from "./own-code.js";
import { movesLesson, planLesson, splitLesson } from "./plan-lesson.js";
import { towerLesson } from "./tower-lesson.js";
import "./learn.css";
import "./other-lessons.css";
import "./tower-lesson.css";

/** Choosing a topic shows a puzzle that suits it, and leaves the game as it is. */
const EXAMPLES = [
  { teach: towerLesson, title: "Recursion", options: { discs: 4 } },
  { teach: splitLesson, title: "More pegs", options: { discs: 8, pegs: 4 } },
  { teach: crossingLesson, title: "Any two states", options: { from: "ABBCCA", to: "ACCBAC" } },
];

/** The moves of changed code are all made at once, since no formula gives them. */
const MOST_DISCS_FOR_CODE = 10;

const IDEA = html`<p class="idea">The largest disc can move only when all the others are out of its way, on the spare peg.
  So move the smaller tower there, move the largest disc, and move the smaller tower back on top of it.
  Moving the smaller tower is the same puzzle with one disc fewer, so the same three steps solve it: that is
  <b>recursion</b>.</p>`;

/** It outlives the view, as its moves on the board do. */
let lastCode: OwnCode | undefined;

/** Shows why the puzzle's solution works, by the lesson that fits the puzzle. */
class LearnView extends View {
  private lesson: Lesson | undefined;
  private marked: readonly number[] | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    board.marked = undefined;
  }

  protected override updated(): void {
    board.marked = this.marked;
  }

  protected override render(): TemplateResult {
    const { page } = this;
    const puzzle = page.timeline.ownPuzzle;
    const kept: Lesson =
      this.lesson?.puzzle === puzzle ? this.lesson : { page, puzzle, move: 0n, change: this.change, edit: this.edit };
    const move = page.movesShown ?? kept.move;
    this.lesson = { ...kept, move, stepped: kept.stepped?.move === move ? kept.stepped : undefined };
    const current = lessonFor(puzzle);
    const own = page.lent.learn?.subject === "code" ? lastCode : undefined;
    const { content, marked } = own ? ownCodeLesson(this.lesson, own) : current(this.lesson);
    this.marked = page.movesShown !== undefined && marked.length > 0 ? marked : undefined;
    const { sizes } = puzzle.start;
    const most = own ? MOST_DISCS_FOR_CODE : mostSizes(puzzle);
    const noun = sizeNoun(puzzle.rules);
    const resize = (wanted: number): void => {
      holdInPlace(this);
      const resized = withSize(puzzle, wanted, puzzle.rules.pegs);
      if (own) this.edit(own.code, resized);
      else page.showExample(resized);
    };
    return html`<div class="segments" role="group" aria-label="Lesson">
        ${EXAMPLES.map(({ teach, title, options }) =>
          button(title, () => page.showExample(pagePuzzle(options)), { isPressed: teach === current }),
        )}
      </div>
      ${current === towerLesson && !own ? IDEA : nothing}
      <div class="row example">
        <span class="stepper" role="group" aria-label="Discs">
          ${countButtons(noun, sizes, [1, most], resize, html`<b>${counted(sizes, noun)}</b>`)}
        </span>
        ${page.lent.learn ? html`<p class="note">An example. ${link("Back to your puzzle", () => page.backToGame())}</p>` : nothing}
      </div>
      ${keyed(puzzle, html`<div class="lesson">${content}</div>`)}`;
  }

  private readonly edit = (code = lastCode?.code ?? TEXTBOOK, given = this.page.timeline.ownPuzzle): void => {
    const puzzle = given.start.discs > MOST_DISCS_FOR_CODE ? withSize(given, MOST_DISCS_FOR_CODE, 3) : given;
    lastCode = runOwnCode(code, puzzle);
    holdInPlace(this);
    this.page.showExample(puzzle, lastCode.moves);
  };

  private readonly change = (changed: Partial<Lesson>): void => {
    this.lesson &&= { ...this.lesson, ...changed };
    this.requestUpdate();
  };
}

function lessonFor(puzzle: Puzzle): (lesson: Lesson) => Teaching {
  const { rules, start, goal } = puzzle;
  if (!rules.sortedBySize) return movesLesson;
  if (!isClassic(rules) || goal.towerOn || start.equals(goal.target)) return planLesson;
  if (rules.pegs === 3) return towerTask(puzzle) ? towerLesson : crossingLesson;
  const hasTowers = towerPeg(start) !== undefined && towerPeg(goal.target) !== undefined;
  return hasTowers && start.discs > 1 ? splitLesson : planLesson;
}

customElements.define("hanoi-learn", LearnView);
