import {
  type CSSResultGroup,
  css,
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { briefRules } from "../../engine/core/describe-rules.js";
import { readable } from "../../engine/core/words.js";
import { PUZZLE_GROUP } from "../../engine/notation/options.js";
import { parsePuzzle, withDefaultDiscs } from "../../engine/notation/puzzle.js";
import { parseChoice } from "../../engine/notation/text.js";
import { changesState, Game } from "../../engine/play/game.js";
import { pictureOf } from "../../engine/render/board/picture.js";
import { Session, Solving } from "../../runtime/game/session.js";
import { atCost, describeGoal, goalToDraw, statusOf, targetFigure, targetNote } from "../../runtime/game/status.js";
import { checkAttributes, PuzzleElement, puzzleOptions } from "./puzzle-element.js";
import "./board.js";
import type { HanoiBoard } from "./board.js";
import { define } from "./define.js";
import { connectSession } from "./input/connect.js";
import "./diagram.js";
import { theme } from "./styles.js";

const gameStyles = css`
  :host { display: flex; flex-direction: column; gap: 0.6em; box-sizing: border-box; max-width: 46em; margin-block: 1.5em; line-height: 1.35; }
  hanoi-board { flex: 1 1 auto; }
  .score { display: flex; flex-wrap: wrap; align-items: start; gap: 0.5em 1.25em; }
  .count { display: grid; min-width: 0; }
  label, .note, .goal span { color: var(--_muted); font-size: 0.8125em; }
  output { font-size: 1.75em; font-weight: 650; line-height: 1.15; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
  output.long { font-size: 1em; line-height: 2; }
  .goal { display: flex; gap: 0.25em; margin-left: auto; max-width: 100%; }
  hanoi-diagram { width: 124px; }
  .large hanoi-diagram { width: 320px; }
  .status { margin: 0; display: grid; place-items: center; text-align: center; font-size: 0.9375em; }
  .status > * { grid-area: 1 / 1; }
  /* Keeps its room, so that the buttons stay where they are. */
  .replaced { visibility: hidden; }
  .status.solved { color: var(--_accent); font-weight: 650; }
  .status.stuck { color: var(--_danger); }
  .controls { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px; }
  button {
    flex: 1 1 auto; max-width: 6.5em; min-width: 44px; min-height: 44px; padding: 0 0.45em; border: 0; border-radius: 10px;
    background: color-mix(in srgb, currentColor 7%, transparent); color: inherit; font: inherit; font-size: 0.875em;
    font-weight: 550; cursor: pointer; touch-action: manipulation;
  }
  @media (hover: hover) { button:hover { background: color-mix(in srgb, currentColor 13%, transparent); } }
  button:focus-visible { outline: 2px solid var(--_accent); }
  button[aria-pressed="true"] { box-shadow: inset 0 0 0 2px var(--_accent); }
  button[aria-disabled="true"] { opacity: 0.4; cursor: default; background: var(--_tint); }
`;

/** The detail of a `hanoi-change` event. */
export interface GameChange {
  readonly state: string;
  /** Your moves. */
  readonly moves: number;
  readonly solved: boolean;
}

/** `<hanoi-game>`: a puzzle to play, given by the same options as on the command line. */
export class HanoiGame extends PuzzleElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    from: {},
    to: {},
    view: { reflect: true },
    keys: {},
  };

  /** @internal */
  static override styles: CSSResultGroup = [theme, gameStyles];

  declare from: string | undefined;
  declare to: string | undefined;
  /** `2d` by default. */
  declare view: "2d" | "3d" | undefined;
  /** With `focus`, the pegs' letters work only while the game has the focus. */
  declare keys: "page" | "focus" | undefined;

  #game: Game | undefined;
  #session: Session | undefined;
  #disconnect: (() => void) | undefined;

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#release();
  }

  /** @internal */
  protected read(changed: PropertyValues): void {
    if (Object.keys(PUZZLE_GROUP).some((name) => changed.has(name))) {
      this.#release();
      this.#game = undefined;
    }
    this.#game ??= this.#newGame();
    // Unlike the puzzle's attributes, these may change during a game.
    parseChoice(this.view || "2d", ["2d", "3d"], "view");
    parseChoice(this.keys || "page", ["page", "focus"], "setting for keys");
    pictureOf(this.#game.puzzle.rules, this.#game.state, this.appearance);
    if (this.#session || !this.isConnected) return;
    this.#session = new Session(this.#game, new Solving(this.#game.puzzle));
    this.#session.subscribe(() => this.requestUpdate());
  }

  /** @internal */
  protected override updated(): void {
    const board = this.renderRoot.querySelector<HanoiBoard>("hanoi-board");
    if (board && this.#session) {
      this.#disconnect ??= connectSession(board, this.#session);
    } else {
      this.#disconnect?.();
      this.#disconnect = undefined;
    }
  }

  /** @internal */
  protected content(): TemplateResult | undefined {
    const session = this.#session;
    if (!session) return undefined;
    const { game, puzzle, target, solving } = session;
    const { isSolved } = game;
    const isBusy = session.isFinishing || session.isSearching;
    const is3d = this.view?.toLowerCase() === "3d";
    return html`<div class="score" part="score">
        ${count("made", "Your moves", readable(game.movesMade), atCost(puzzle.rules, game.cost))}
        ${count("target", "Target moves", targetFigure(target, solving), target && targetNote(puzzle.rules, target))}
        ${goal(game, this)}
      </div>
      <hanoi-board part="board" .view=${this.view} .keys=${this.keys} .noNumbers=${this.noNumbers} .colors=${this.colors}
        @hanoi-fallback=${() => (this.view = "2d")}></hanoi-board>
      ${status(session)}
      <div class="controls" part="controls">
        ${button("Undo", game.canUndo, () => game.undo())}
        ${button("Redo", game.canRedo, () => game.redo())}
        ${button("Restart", game.history.length > 0, () => game.restart())}
        ${button("Hint", !isSolved, () => void session.requestHint())}
        ${button(isBusy ? "Stop" : "Finish", !isSolved, () => void (isBusy ? session.cancel() : session.finish()))}
        <button type="button" part="view-button" aria-pressed=${is3d} @click=${() => (this.view = is3d ? "2d" : "3d")}>3D</button>
      </div>`;
  }

  #newGame(): Game {
    checkAttributes(this);
    const game = new Game(parsePuzzle(withDefaultDiscs(puzzleOptions(this))));
    game.subscribe((event) => {
      if (!changesState(event)) return;
      const detail: GameChange = { state: String(game.state), moves: game.movesMade, solved: game.isSolved };
      this.dispatchEvent(new CustomEvent("hanoi-change", { detail, bubbles: true, composed: true }));
    });
    return game;
  }

  /** Ends any search. The game itself stays, for an element that is only moved within its page. */
  #release(): void {
    this.#disconnect?.();
    this.#session?.dispose();
    this.#disconnect = this.#session = undefined;
  }
}

function count(id: string, label: string, value: string, note = ""): TemplateResult {
  return html`<div class="count">
    <label for=${id}>${label}</label>
    <output id=${id} class=${value.length > 9 ? "long" : ""} aria-live="off">${value}</output>
    <span class="note">${note}</span>
  </div>`;
}

function goal({ puzzle }: Game, { noNumbers, colors }: HanoiGame): TemplateResult | undefined {
  const target = goalToDraw(puzzle);
  if (!target) return undefined;
  return html`<div class="goal ${target.pegs > 4 || target.discs > 8 ? "large" : ""}">
    <span>Goal</span><hanoi-diagram .ruleSet=${puzzle.rules} .state=${target} .noNumbers=${noNumbers} .colors=${colors}></hanoi-diagram>
  </div>`;
}

/** The board announces moves, hints and the end, so only searches and their failures are live here. */
function status(session: Session): TemplateResult {
  const { puzzle } = session;
  const { kind, text } = statusOf(session) ?? {};
  const isLive = kind === "searching" || kind === "stuck";
  return html`<p class="status ${kind}" part="status">
    <span class=${text ? "replaced" : ""}>${describeGoal(puzzle)} ${briefRules(puzzle.rules)}</span>
    <span role="status">${isLive ? text : nothing}</span>
    <span>${isLive ? nothing : text}</span>
  </p>`;
}

/** Not `disabled`, which would throw the focus out when the last move is undone. */
function button(label: string, isEnabled: boolean, act: () => void): TemplateResult {
  return html`<button type="button" aria-disabled=${!isEnabled} @click=${isEnabled ? act : nothing}>${label}</button>`;
}

define("hanoi-game", HanoiGame);
