import { readable } from "../../../engine/core/words.js";
import { narrateMove } from "../../../engine/play/game-narration.js";
import { FLYING_SHARE, type Playback } from "../../../runtime/game/playback.js";
import type { Session } from "../../../runtime/game/session.js";
import { HanoiBoard } from "../../elements/board.js";
import { connectSession } from "../../elements/input/connect.js";
import type { Gesture } from "../../elements/input/gesture.js";
import { beginTentative } from "../game/help.js";
import type { Page } from "../page/page.js";
import "../../elements/with-3d.js";

/** Moves that come faster are not read out; the one at which the playback stops is. */
const FASTEST_SPOKEN_MS = 300;

export const board = new HanoiBoard();

/** Gives the board to the game, a viewing or a draft. It does so at once, so that no gesture goes astray. */
class BoardView extends HTMLElement {
  declare page: Page;
  private connection: { readonly session: Session; readonly disconnect: () => void } | undefined;
  private spoken: bigint | undefined;

  connectedCallback(): void {
    // Drawn together with the rest of the page, the board would make one long task of loading.
    addEventListener("load", () => this.append(board));
    // On its way down, so that a tentative game that begins gets the gesture too.
    this.addEventListener("hanoi-gesture", (event) => this.onGesture((event as CustomEvent<Gesture>).detail), true);
    this.addEventListener("hanoi-fallback", () => this.page.store.changeSettings({ is3d: false }));
    this.addEventListener("click", (event) => this.releaseKeys(event));
    this.page.subscribe(() => this.show());
    this.show();
  }

  private show(): void {
    const { draft, viewing, tentative, store, puzzle, state } = this.page;
    const session = tentative?.session ?? this.page.session;
    const isPlayed = !draft && (!viewing || tentative !== undefined);
    if (!isPlayed || this.connection?.session !== session) {
      this.connection?.disconnect();
      this.connection = isPlayed ? { session, disconnect: connectSession(board, session) } : undefined;
    }
    board.view = store.settings.is3d ? "3d" : "2d";
    board.duration = moveDuration(this.page);
    if (isPlayed) {
      this.spoken = undefined;
      return;
    }
    const isLegend = viewing?.subject === "legend";
    board.interactive = !isLegend;
    board.ruleSet = puzzle.rules;
    board.state = state;
    board.held = draft?.held;
    board.refusal = draft?.refusal ?? viewing?.refusal;
    if (viewing?.solution && !isLegend) this.speak(viewing);
  }

  private speak({ moves, movesMade, isPlaying, moveMs }: Playback): void {
    if (movesMade === this.spoken || (isPlaying && moveMs < FASTEST_SPOKEN_MS)) return;
    this.spoken = movesMade;
    const move = movesMade > 0n && narrateMove(moves.move(movesMade), moves.puzzle.rules);
    board.announce(move ? `Move ${readable(movesMade)}: ${move}.` : "At the start.");
  }

  /** A peg that kept the focus after a click would take the space bar and the arrows from the page. */
  private releaseKeys({ detail }: MouseEvent): void {
    if (detail > 0) (board.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  }

  private onGesture({ peg }: Gesture): void {
    const { draft, state } = this.page;
    if (draft) {
      board.announce(draft.tap(peg));
      this.page.refresh();
    } else if (state.places.includes(peg)) beginTentative(this.page);
  }
}

/** Undefined leaves the board its own pace, which suits a player's hand. */
function moveDuration({ session, viewing }: Page): number | undefined {
  if (viewing?.isPlaying) return viewing.isSkipping ? 0 : viewing.moveMs * FLYING_SHARE;
  return session.isFinishing ? session.moveMs * FLYING_SHARE : undefined;
}

customElements.define("hanoi-board-view", BoardView);
