import { html, nothing, render, type TemplateResult } from "lit";
import "../../web/elements/board.js";
import "../../web/elements/diagram.js";
import type { Device } from "../../engine/play/game.js";
import { define } from "../../web/elements/define.js";
import { connectBoard } from "../../web/elements/input/connect.js";
import { countMoves, type TrialOutcome } from "../protocol/log.js";
import { fill, type TrialTexts } from "../protocol/texts.js";
import type { Trial } from "./trial.js";
import { eventText, goalText, pegDescriber, rulesText } from "./wording.js";

export interface Presentation {
  readonly texts: TrialTexts;
  readonly prompt: string | Node;
  readonly showCounters?: boolean;
  readonly allowGivingUp?: boolean;
  /** How long the board stays after the end, with the outcome. */
  readonly feedbackMs: number;
}

const OUTCOME_TEXTS: Partial<Record<TrialOutcome, keyof TrialTexts>> = {
  solved: "solved",
  timeout: "timeout",
  "move-limit": "outOfMoves",
  "give-up": "gaveUp",
};

/** As on a phone held sideways, where a board below the goal would be out of sight. */
const LOW_WINDOW = "(max-height: 500px) and (min-aspect-ratio: 4/3)";

const REMINDER_MS = 1500;
const TICK_MS = 50;

// Set on the elements, so that the plugin needs no style sheet and passes a strict content policy.
const STYLES = {
  trial: "display:block;line-height:1.35;text-align:center",
  // On a short screen the text, the goal and the board all give way, so that the whole trial stays in sight.
  upright:
    "display:grid;grid-template-columns:minmax(0,1fr);gap:8px;width:min(94vw,720px);margin:auto;font-size:min(1em,max(14px,2.6vh));--goal:max(80px,min(25vh,45vh - 160px));--board:max(150px,min(44vh,65vh - 180px))",
  sideways:
    "display:grid;grid-template-columns:minmax(0,2fr) minmax(0,3fr);align-items:center;gap:16px;width:min(94vw,960px);margin:auto;--goal:110px;--board:max(180px,44vh)",
  part: "display:flex;flex-direction:column;align-items:center;gap:8px",
  rule: "font-size:0.85em",
  goal: "box-sizing:border-box;width:min(100%,72vw + 30px,370px);margin:4px 0 0;padding:6px 14px;border:1px solid #8886;border-radius:12px;font-size:0.85em",
  diagram: "width:100%;max-height:var(--goal)",
  board: "max-height:var(--board)",
  counters:
    "display:flex;flex-wrap:wrap;justify-content:center;align-items:center;gap:4px 1.5em;font-variant-numeric:tabular-nums",
  buttons: "display:flex;gap:12px",
  // Over the board, where the participant is looking, so that it is in sight on any screen.
  overlaid: "position:relative;width:100%",
  // Only the ground changes, since the participant plans from the discs and their colours.
  locked:
    "position:relative;width:100%;border-radius:12px;outline:2px dashed #888;cursor:not-allowed;background:repeating-linear-gradient(135deg,#8883 0 8px,#8881 8px 16px)",
  overlay: "position:absolute;inset:0;display:grid;place-items:center;pointer-events:none",
  outcome:
    "padding:8px 18px;border:1px solid #8888;border-radius:12px;background:Canvas;color:CanvasText;font-weight:650",
};

/**
 * Shows a trial, and resolves when it has ended and its feedback has been seen. The clock starts in the frame
 * that first paints the problem.
 */
export async function presentTrial(parent: Element, trial: Trial, presentation: Presentation): Promise<void> {
  const { element, signal } = createTrialElement();
  parent.replaceChildren(element);
  signal.addEventListener("abort", () => trial.abandon());
  // A hidden tab has no frames, and meanwhile the experiment may end this trial and show something else.
  await new Promise<void>((resolve) => requestAnimationFrame(() => signal.aborted || resolve()));

  const { timeLimitMs, planningMs, colors, showNumbers } = trial.setup;
  const { texts } = presentation;
  const { rules, goal } = trial.game.puzzle;
  const look = { ruleSet: rules, colors, noNumbers: showNumbers === false, describePeg: pegDescriber(texts) };
  const diagram = Object.assign(document.createElement("hanoi-diagram"), look, {
    style: STYLES.diagram,
    state: goal.target,
  });
  const board = Object.assign(document.createElement("hanoi-board"), look, { style: STYLES.board, label: texts.board });
  const task = taskView(trial, presentation, diagram);
  const lowWindow = matchMedia(LOW_WINDOW);
  let remindsUntil = 0;
  /** Answers a tap or a key that the locked board ignores. */
  const remindToPlan = (): void => {
    remindsUntil = trial.elapsed + REMINDER_MS;
  };
  const draw = (): void => {
    const outcome = OUTCOME_TEXTS[trial.record.outcome];
    const isLocked = trial.isPlanning && !outcome;
    const message = isLocked && trial.elapsed < remindsUntil ? "plan" : outcome;
    const content = html`<div .style=${lowWindow.matches ? STYLES.sideways : STYLES.upright}>
      <div .style=${STYLES.part}>${task}</div>
      <div .style=${STYLES.part}>
        <div .style=${isLocked ? STYLES.locked : STYLES.overlaid} @pointerdown=${remindToPlan}>
          ${board}
          <div role="status" .style=${isLocked ? `${STYLES.overlay};align-items:start` : STYLES.overlay}>${message ? html`<span dir="auto" .style=${STYLES.outcome}>${texts[message]}</span>` : nothing}</div>
        </div>
        ${controls(trial, presentation)}
      </div>
    </div>`;
    render(content, element);
  };
  /** The time left, the Ready button and the reminder all follow from the trial's time. */
  const tick = (): void => {
    draw();
    if (trial.isRunning && (timeLimitMs !== null || trial.isPlanning)) setTimeout(tick, TICK_MS);
  };
  draw();
  const disconnect = connectBoard(board, trial.game, (event) => eventText(event, trial, texts));
  lowWindow.addEventListener("change", draw, { signal });
  addEventListener("keydown", ({ key }) => /^[a-z\d]$/i.test(key) && remindToPlan(), { signal });
  addEventListener("blur", () => trial.noteFocus(false), { signal });
  addEventListener("focus", () => trial.noteFocus(true), { signal });
  document.addEventListener("visibilitychange", () => trial.noteFocus(!document.hidden), { signal });

  await new Promise<void>((resolve) => {
    trial.subscribe(() => {
      board.interactive = !trial.isPlanning;
      draw();
      if (!trial.isRunning) resolve();
    });
    trial.begin();
    tick();
    setTimeout(draw, planningMs);
    if (timeLimitMs !== null) setTimeout(() => trial.timeOut(), timeLimitMs);
  });
  disconnect();
  // An input that came too late has moved a disc in the game, but not in the trial.
  board.state = trial.state;
  await new Promise((resolve) => setTimeout(resolve, presentation.feedbackMs));
}

/** The signal is aborted when the element is taken off the page. */
function createTrialElement(): { element: HTMLElement; signal: AbortSignal } {
  class TrialElement extends HTMLElement {
    readonly removal = new AbortController();

    disconnectedCallback(): void {
      this.removal.abort();
    }
  }
  define("hanoi-trial", TrialElement);
  const element = document.createElement("hanoi-trial") as TrialElement;
  element.style.cssText = STYLES.trial;
  return { element, signal: element.removal.signal };
}

function taskView({ game, setup }: Trial, { texts, prompt }: Presentation, diagram: Element): TemplateResult {
  const { rules, goal } = game.puzzle;
  return html`<div dir="auto">${prompt}${setup.planningMs === undefined ? nothing : html`<div>${texts.plan}</div>`}</div>
    <div dir="auto" .style=${STYLES.rule}>${rulesText(rules, texts)}</div>
    <figure .style=${STYLES.goal}>
      <figcaption dir="auto">${texts.goal}</figcaption>
      ${diagram}
      <div dir="auto">${goalText(goal, texts)}</div>
    </figure>`;
}

function controls(trial: Trial, { texts, showCounters, allowGivingUp }: Presentation): TemplateResult {
  const { shownMinimum, planningMs } = trial.setup;
  const mayBeReady = trial.isRunning && trial.elapsed >= (planningMs ?? 0);
  // It keeps its room once pressed, so that the board stays put and Give up does not slide under the finger.
  const ready = html`<span .style=${trial.isPlanning ? "" : "visibility:hidden"}>${button(texts.ready, mayBeReady, (device) => trial.declareReady(device))}</span>`;
  return html`<div .style=${STYLES.counters}>
    ${shownMinimum === undefined ? nothing : html`<span dir="auto">${fill(texts.minimum, { minimum: shownMinimum })}</span>`}
    ${showCounters ? counters(trial, texts) : nothing}
    <span .style=${planningMs !== undefined || allowGivingUp ? STYLES.buttons : "display:none"}>
      ${planningMs === undefined ? nothing : ready}
      ${allowGivingUp ? button(texts.giveUp, trial.isRunning, (device) => trial.giveUp(device)) : nothing}
    </span>
  </div>`;
}

function counters({ setup, record, isRunning, elapsed }: Trial, texts: TrialTexts): TemplateResult {
  const moves = countMoves(record);
  const { moveLimit: limit, timeLimitMs } = setup;
  const spent = isRunning ? elapsed : (record.events.at(-1)?.time ?? 0);
  const seconds = Math.max(0, Math.ceil(((timeLimitMs ?? 0) - spent) / 1000));
  return html`<span dir="auto">${limit === null ? fill(texts.moves, { moves }) : fill(texts.movesOfLimit, { moves, limit })}</span>
    ${timeLimitMs === null ? nothing : html`<span role="timer" dir="auto">${fill(texts.timeLeft, { seconds })}</span>`}`;
}

function button(label: string, isEnabled: boolean, onPress: (device: Device) => void): TemplateResult {
  // A click that no press made comes from a key.
  const onClick = ({ detail, pointerType }: PointerEvent): void =>
    onPress(detail === 0 ? "keyboard" : ((pointerType || "mouse") as Device));
  return html`<button type="button" class="jspsych-btn" ?disabled=${!isEnabled} @click=${onClick}>${label}</button>`;
}
