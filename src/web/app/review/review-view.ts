import { html, nothing, type TemplateResult } from "lit";
import { pegLetter } from "../../../engine/core/move.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import { hasUnitCosts } from "../../../engine/core/rules.js";
import { towerPeg } from "../../../engine/core/state.js";
import { counted, readable } from "../../../engine/core/words.js";
import { formatRules } from "../../../engine/notation/rules.js";
import { narrateMove } from "../../../engine/play/game-narration.js";
import { playable } from "../../../engine/render/shown-moves.js";
import { describeDiagnosis, describeVerdict, type ReviewedMove, type Verdict } from "../../../grading/check/verdict.js";
import type { ReadingOptions } from "../../../grading/read/options.js";
import { takeOver } from "../game/help.js";
import { Viewing } from "../game/viewing.js";
import { View } from "../page/view.js";
import { describePuzzle, pagePuzzle, shortEnd } from "../puzzles.js";
import { button, field, link, optionalField, withValue } from "../widgets/controls.js";
import { bringIntoView, holdInPlace } from "../widgets/scrolling.js";
import { type Check, checkOfGame, checkOfList, replayOf } from "./check.js";
import { distancePlot } from "./distance-plot.js";
import "./list-field.js";
import "./review.css";

/** The player's game or a pasted list, move by move. It only reads the game. */
class ReviewView extends View {
  /** The move that was last asked for here. A list opens at its end, but with its first mistake. */
  private chosen = 0;
  /** Whether a verdict has been asked for, and has not yet been brought into view. */
  private isAwaited = false;
  /** Whether the player wants the verdict on a list that was written for another puzzle. */
  private insists = false;

  private get showsList(): boolean {
    return this.page.store.views.showsList;
  }

  /** After how many of the reviewed moves the board stands, if it shows their replay. */
  private get movesMade(): number | undefined {
    const replay = this.page.lent.review;
    return replay && Number(replay.movesMade);
  }

  protected override updated(): void {
    const { verdict, problem } = checkOfList(this.page) ?? {};
    if (!this.isAwaited || !(verdict ?? problem)) return;
    this.isAwaited = false;
    bringIntoView(".review > .segments", "start");
  }

  protected override render(): TemplateResult {
    const { page, showsList, movesMade = 0 } = this;
    const { pasted, listReading } = page.store.views;
    const listCheck = checkOfList(page);
    const choice = (name: string, isList: boolean): TemplateResult =>
      button(name, () => this.show(isList), { isPressed: showsList === isList });
    const isEdited = listCheck?.moves !== pasted;
    const verdict = showsList && !isEdited ? listCheck?.verdict : undefined;
    const isUnread = verdict?.verdict === "unreadable" || verdict?.verdict === "no-answer";
    const hasReading = (["template", "pegNames"] as const).some((name) => listReading?.[name] ?? this.typed(name));
    const isFault = verdict?.error !== undefined && !this.isWithheld(verdict) && movesMade === verdict.validMoves;
    const markedLine = isFault ? verdict.error?.line : verdict?.review?.[movesMade - 1]?.line;
    const list = html`<hanoi-list-field .text=${pasted} .markedLine=${markedLine ?? undefined} .isFault=${isFault}
      @input=${withValue((text) => page.store.changeViews({ pasted: text }))}></hanoi-list-field>`;
    return html`<div class="stack review">
      ${listCheck ? html`<div class="segments" role="group" aria-label="Moves to review">${choice("Your game", false)}${choice("Pasted list", true)}</div>` : nothing}
      ${showsList && isEdited ? html`<p class="note" role="status">The text has changed since this review.</p>` : nothing}
      ${this.outcome(showsList ? listCheck : checkOfGame(page))}
      ${field("pasted", "Paste a move list", list, "In any common notation, for the puzzle that you have set up. Your game stays as it is.")}
      <details ?open=${isUnread || hasReading}>
        <summary>How the moves are written</summary>
        <div class="stack">
          ${optionalField("template", "Template", listReading?.template, "One move, as in “{step}. ring {disc}: {from} > {to}”. Other lines are ignored.")}
          ${optionalField("pegNames", "Peg names", listReading?.pegNames, "From left to right, as in “oak, elm, ash”.")}
        </div>
      </details>
      ${button("Review moves", () => this.review(page.session.puzzle, { template: this.typed("template"), pegNames: this.typed("pegNames") }))}
    </div>`;
  }

  private outcome(check: Check | undefined): TemplateResult {
    if (!check) return html`<p>Make some moves, or paste a list, to see where each one led.</p>`;
    const { puzzle, reading, verdict, controller } = check;
    const problem =
      verdict?.verdict === "no-answer" ? [describeVerdict(verdict), ...pageNotes(verdict)].join(" ") : check.problem;
    if (problem) return html`<p class="problem" role="alert">${problem}</p>`;
    if (!verdict) return html`<p class="row note">Reviewing… ${link("Cancel", () => controller.abort())}</p>`;
    if (!this.showsList) return this.findings(puzzle, verdict);
    const insist = (): void => this.attempt(() => (this.insists = true));
    return html`<p class="note checked">${describeCheck(puzzle, reading)}</p>
      ${this.offer(check, verdict)}
      ${this.isWithheld(verdict) ? html`<p>${link("Review it for this puzzle anyway", insist)}</p>` : this.findings(puzzle, verdict)}`;
  }

  /** A list that solves another puzzle is not blamed for breaking the rules of this one. */
  private isWithheld({ error, alternative }: Verdict): boolean {
    return error !== undefined && alternative?.puzzle !== undefined && !this.insists;
  }

  /** Another puzzle or reading under which the list would pass. It comes before the verdict, which may blame a right list. */
  private offer({ puzzle, reading }: Check, { alternative }: Verdict): TemplateResult | undefined {
    if (!alternative) return undefined;
    const offer = (sentence: string, action: string, take: () => void): TemplateResult =>
      html`<div class="finding offer stack">
        <p>${sentence}</p>${button(action, () => this.attempt(take), { kind: "primary" })}${this.renderProblem()}
      </div>`;
    if (!alternative.puzzle) {
      const take = (): void => this.review(puzzle, { ...reading, ...alternative.options });
      return offer(`This list passes ${describeReading(alternative.options)}.`, "Read it that way", take);
    }
    const { rules, start, goal } = puzzle;
    const [source, target] = [start, goal.target].map((state) => pegLetter(towerPeg(state) ?? 0));
    const { discs = start.sizes, from = source, to = target } = alternative.puzzle;
    return offer(
      `This list solves another puzzle: ${counted(discs, rules.pieceName)} from ${from} to ${to}.`,
      "Review it for that puzzle",
      () => this.review(pagePuzzle({ ...formatRules(rules), discs, from, to }), reading),
    );
  }

  private findings(puzzle: Puzzle, verdict: Verdict): TemplateResult {
    const { review: moves = [], error } = verdict;
    const mistakes = moves.filter(({ wasted }) => wasted);
    const isKnown = moves.every(({ wasted }) => wasted !== null);
    const isFlawless = !error && isKnown && mistakes.length === 0 && moves.length > 0;
    const words = this.showsList ? describeVerdict : describeGame;
    return html`<p class="verdict ${verdict.verdict}" role="status">${words(verdict, !hasUnitCosts(puzzle.rules))}</p>
      ${verdict.verdict === "unreadable" ? html`<p>The list may be right. Correct the marked line, or say below how its moves are written.</p>` : nothing}
      ${verdict.diagnosis ? html`<p class="finding bad">${describeDiagnosis(verdict.diagnosis)}</p>` : nothing}
      ${distancePlot(verdict, this.movesMade ?? moves.length, (move) => this.showMove(move))}
      ${mistakes.length > 0 ? this.mistake(puzzle, mistakes, isKnown) : nothing}
      ${isFlawless ? html`<p class="finding">Every move is on a shortest path to the goal.</p>` : nothing}
      ${pageNotes(verdict).map((note) => html`<p class="note">${note}</p>`)}`;
  }

  /** The last mistake up to the move on show, or else the first. */
  private mistake({ rules }: Puzzle, mistakes: readonly ReviewedMove[], isKnown: boolean): TemplateResult {
    const { movesMade = 0 } = this;
    const count = `${isKnown ? "In all," : "At least"} ${counted(mistakes.length, "move")}`;
    const index = Math.max(
      0,
      mistakes.findLastIndex(({ move }) => move <= Math.min(movesMade, this.chosen)),
    );
    const mistake = mistakes[index];
    const isShown = movesMade === mistake.move;
    const next = isShown ? mistakes[(index + 1) % mistakes.length] : mistake;
    return html`<div class="finding bad stack">
      <p><b>${index === 0 ? "First mistake" : `Mistake ${readable(index + 1)}`}: move ${readable(mistake.move)}</b>,
        ${narrateMove(mistake, rules)}.<br><span class="note">${count} brought the goal no nearer.</span></p>
      <div class="row">
        ${button("Retry from here", () => this.retry(mistake.move - 1), { kind: "primary" })}
        ${button(isShown ? "Next mistake" : "Show it", () => this.showMove(next.move), { isOff: isShown && next === mistake })}
      </div>
    </div>`;
  }

  private typed(id: string): string | undefined {
    return this.querySelector<HTMLInputElement>(`#${id}`)?.value || undefined;
  }

  /** Puts the state after so many of the reviewed moves on the board. On a phone, that makes the board small. */
  private showMove(move: number): void {
    const { page } = this;
    this.chosen = move;
    holdInPlace(this);
    const check = page.lent.review ? undefined : checkOfGame(page);
    if (check) page.lend("review", new Viewing("game", page.session.solving, playable(check.puzzle, check.moves)));
    page.lent.review?.seek(BigInt(move));
  }

  private retry(move: number): void {
    this.showMove(move);
    takeOver(this.page);
    bringIntoView(".stage");
  }

  /** Turns to the list and its replay, or back to the game as it stands. */
  private show(showsList: boolean): void {
    const check = checkOfList(this.page);
    if (this.showsList && check?.verdict) check.movesShown = this.page.lent.review?.movesMade;
    holdInPlace(this);
    this.page.store.changeViews({ showsList });
    this.page.lend("review", showsList && check ? replayOf(check) : undefined);
  }

  private review(listPuzzle: Puzzle, listReading: ReadingOptions | undefined): void {
    this.problem = undefined;
    this.chosen = 0;
    this.insists = false;
    this.isAwaited = true;
    if (!this.showsList) this.page.lend("review", undefined);
    this.page.store.changeViews({ listPuzzle, listReading, showsList: true });
  }
}

/** A game under way is not a list that falls short. */
function describeGame(verdict: Verdict, hasCosts: boolean): string {
  const { moves, remaining } = verdict;
  if (verdict.verdict !== "incomplete") return describeVerdict(verdict, hasCosts);
  const left = remaining === null ? undefined : `${hasCosts ? "a cost of " : ""}${readable(BigInt(remaining))}`;
  return `After ${counted(moves, "move")}, ${left ? `${left} still to go` : "not yet at the goal"}.`;
}

/** Which puzzle a list was checked against, and how it was read. */
function describeCheck(puzzle: Puzzle, reading: ReadingOptions | undefined): string {
  const how = describeReading(reading);
  const ends = `from ${shortEnd(puzzle, "from")} to ${shortEnd(puzzle, "to")}`;
  return `Puzzle: ${describePuzzle(puzzle)}, ${ends}.${how && ` Read ${how}.`}`;
}

function describeReading({ template, pegBase, pegNames, ignoreDiscs }: ReadingOptions = {}): string {
  const ways = [
    template && "with your template",
    pegBase !== undefined && `with its pegs counted from ${pegBase}`,
    pegNames && `with ${pegNames} as the pegs from left to right`,
    ignoreDiscs && "by its pegs alone, whichever discs it names",
  ];
  return ways.filter(Boolean).join(" and ");
}

/** The notes without the sentences that tell what to give the command. */
function pageNotes({ notes }: Verdict): string[] {
  return notes
    .map((note) =>
      note
        .split(/(?<=\.) /)
        .filter((sentence) => !/ --[a-z]|: hanoi /.test(sentence))
        .join(" "),
    )
    .filter(Boolean);
}

customElements.define("hanoi-review", ReviewView);
