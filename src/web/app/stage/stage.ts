import { html, nothing, type TemplateResult } from "lit";
import { briefRules, describeTowerGoal } from "../../../engine/core/describe-rules.js";
import type { Puzzle } from "../../../engine/core/puzzle.js";
import { counted, readable } from "../../../engine/core/words.js";
import type { Session, Solving, Target } from "../../../runtime/game/session.js";
import {
  atCost,
  describeDeadEnd,
  describeGoal,
  statusOf,
  targetFigure,
  targetNote,
} from "../../../runtime/game/status.js";
import { canHelp, finish, hint } from "../game/help.js";
import { LEVELS, levelOf, starsFor } from "../game/levels.js";
import type { Subject, Viewing } from "../game/viewing.js";
import { LONG_SEARCH_SECONDS } from "../limits.js";
import type { Page } from "../page/page.js";
import { pagePuzzle } from "../puzzles.js";
import type { Draft } from "../setup/draft.js";
import { button, type IconName, link, stars } from "../widgets/controls.js";
import { bringIntoView } from "../widgets/scrolling.js";
import "../../elements/diagram.js";
import "./board-view.js";

/** The largest goal that fits in a corner. */
const SMALL = { discs: 8, pegs: 5 };

interface StatusLine {
  /** Takes the place of the task. */
  readonly text?: unknown;
  readonly tone?: "good" | "bad";
  readonly offers?: readonly unknown[];
}

const VIEWINGS: Record<Subject, string> = {
  solution: "Watching the solution. Move a disc to play on.",
  finish: "Watching the rest. Move a disc to play on.",
  game: "Replaying your game. Move a disc to play on.",
  list: "The pasted list. Move a disc to play on from it.",
  example: "An example. Move a disc to play it yourself.",
  code: "Your code. Move a disc to play on from it.",
  legend: "The tower of the legend.",
};

/** The board, with the score over it and the game's status and controls under it. */
export function stage(page: Page): TemplateResult {
  return html`<section class="card stage" aria-label="Game">
    ${score(page)}
    <hanoi-board-view .page=${page}></hanoi-board-view>
    ${status(page)} ${gameControls(page)}
  </section>`;
}

/** The two counts and the goal, over the board. */
function score({ session, viewing, draft, puzzle, movesShown }: Page): TemplateResult {
  const { game } = session;
  const isOwnTarget = !viewing || viewing.subject === "game";
  const search = isOwnTarget ? session.targetSearch : viewing.solving;
  const target = isOwnTarget ? session.target : search.solution;
  const isApart = viewing?.isApart === true;
  const origin = isOwnTarget && !session.isFromStart ? " from your start" : "";
  const notes = [target && targetNote(puzzle.rules, target) + origin, searchNote(search)];
  const moves = draft ? "–" : targetFigure(target, search);
  return html`<div class="score ${moves.length > 9 ? "long" : ""}">
    <div class="count">
      <label for="your-moves">${isApart ? "Moves shown" : "Your moves"}</label>
      <output id="your-moves" aria-live="off">${draft ? "–" : readable(isApart ? (movesShown ?? 0n) : game.movesMade)}</output>
      <span class="note">${isApart || draft ? nothing : atCost(puzzle.rules, game.cost)}</span>
    </div>
    <div class="count">
      <label for="target-moves">Target moves</label>
      <output id="target-moves" aria-live="off" aria-describedby="target-note">${moves}</output>
      <span class="note"><span id="target-note">${draft ? nothing : notes}</span> ${draft ? nothing : searchButton(target, search)}</span>
    </div>
    ${goal(puzzle)}
  </div>`;
}

function searchNote({ isSearching, progress }: Solving): string {
  if (!isSearching) return "";
  return progress?.depth ? ` searching, ${readable(progress.depth)} deep` : " searching";
}

function searchButton(target: Target | undefined, search: Solving): TemplateResult | typeof nothing {
  const { isSearching, failure } = search;
  const isOpen = target ? target.optimality === "upper-bound" : (failure as { code?: string })?.code !== "UNREACHABLE";
  if (!isSearching && !isOpen) return nothing;
  return isSearching
    ? link("Cancel", () => search.cancel())
    : link("Search longer", () => search.search(LONG_SEARCH_SECONDS));
}

function goal(puzzle: Puzzle): TemplateResult | typeof nothing {
  const { target, towerOn = [] } = puzzle.goal;
  const caption = towerOn.length > 1 ? "Any peg" : "Goal";
  const isLarge = target.discs > SMALL.discs || target.pegs > SMALL.pegs;
  // A small tower is drawn too, for players who do not read yet.
  if (isLarge && describeTowerGoal(puzzle.rules, puzzle.goal)) return nothing;
  const diagram = html`<hanoi-diagram .ruleSet=${puzzle.rules} .state=${target}></hanoi-diagram>`;
  if (!isLarge) return html`<figure class="goal"><figcaption>${caption}</figcaption>${diagram}</figure>`;
  return html`<figure class="goal large">
    <figcaption>Goal <button type="button" class="inline" popovertarget="large-goal">Enlarge</button></figcaption>
    ${diagram}
    <div id="large-goal" popover .style=${`--discs:${target.discs}`}>${diagram}</div>
  </figure>`;
}

/** One line under the board: what to do now, or how it went. The task's room is kept, so that no button moves. */
function status(page: Page): TemplateResult {
  const { text, tone = "", offers } = lineOf(page);
  const usual = html`<b>${describeGoal(page.puzzle)}</b> ${briefRules(page.puzzle.rules)}`;
  return html`<div class="status ${tone}" tabindex="-1">
    <div><p role="status">${text ?? usual}</p> <span class="offers">${offers}</span></div>
    ${text === undefined ? nothing : html`<div class="replaced">${usual}</div>`}
  </div>`;
}

function lineOf(page: Page): StatusLine {
  const { session, draft, viewing } = page;
  const { game } = session;
  if (draft) {
    return {
      text: arranging(draft),
      offers: [
        button("Done", () => page.open({ puzzle: draft.puzzle }), { kind: "primary" }),
        button("Cancel", () => page.arrange(undefined)),
      ],
    };
  }
  if (viewing) return { ...watching(viewing), offers: [link("Back to your game", () => page.backToGame())] };
  // One move may be a slip of the finger.
  const last = game.history.length < 2 ? page.store.recentGames[0] : undefined;
  const offers = last && !last.isSolved ? [link("Back to your last game", () => page.open(last.record))] : [];
  const { kind, text } = statusOf(session) ?? {};
  switch (kind) {
    case "solved":
      if (game.movesMade === 0) return { text: "This is the goal already.", offers };
      return { text: praise(session, text), tone: "good", offers: [afterGame(page), offers] };
    case "searching":
    case "finishing":
      return { text, offers: [link(kind === "searching" ? "Cancel" : "Stop", () => session.cancel())] };
    case "hint":
      return { text };
    case "stuck":
      return { text, tone: "bad", offers };
    default:
      return { offers };
  }
}

function watching({ subject, movesMade, isSolution, length }: Viewing): StatusLine {
  if (!isSolution || length === 0n || movesMade !== length) return { text: VIEWINGS[subject] };
  return {
    text: `Finished: the goal is reached after ${counted(length, subject === "finish" ? "more move" : "move")}.`,
    tone: "good",
  };
}

function arranging({ end, state, puzzle: { rules } }: Draft): string {
  const turning = rules.turnsOver && "Put a disc back on its peg to turn that stack over.";
  const deadEnd = end === "from" && describeDeadEnd(rules, state);
  const how = `Arrange the ${end === "from" ? "start" : "goal"}: move ${rules.pieceName}s between any pegs.`;
  return [deadEnd || how, turning].filter(Boolean).join(" ");
}

function praise({ game, puzzle, target, wasHelped, isFromStart }: Session, solved: unknown): TemplateResult {
  const won =
    levelOf(puzzle) && target && isFromStart ? stars(starsFor(game.movesMade, target.length, wasHelped)) : nothing;
  return html`${won} <b>${solved}</b>${isFromStart ? nothing : ` This game began at ${game.origin}, not at the start.`}`;
}

function afterGame(page: Page): unknown[] {
  const level = levelOf(page.session.puzzle);
  const next = level && LEVELS[LEVELS.indexOf(level) + 1];
  const review = (): void => {
    page.store.changeViews({ showsList: false });
    page.lend("review", undefined);
    page.show("review");
    bringIntoView(".panel");
  };
  return [
    next && button("Next level", () => page.open({ puzzle: pagePuzzle(next.options) }), { kind: "primary" }),
    button("Review game", review),
  ];
}

function gameControls(page: Page): TemplateResult {
  const { session, isGameAway } = page;
  const { game } = session;
  const control = (name: string, icon: IconName, action: () => unknown, isOn: boolean, key?: string): TemplateResult =>
    button(name, action, { icon, showsName: true, key, isOff: isGameAway || !isOn });
  return html`<div class="game-controls" role="group" aria-label="Game">
    ${control("Undo", "undo", () => game.undo(), game.canUndo, "Ctrl+Z")}
    ${control("Redo", "redo", () => game.redo(), game.canRedo, "Ctrl+Y")}
    ${control("Restart", "restart", () => page.open({ puzzle: session.puzzle }), true)}
    ${control("Hint", "hint", () => hint(page), canHelp(page), "?")}
    ${control("Finish it from here", "finish", () => finish(page), canHelp(page))}
  </div>`;
}
