import { counted, readable } from "../../../engine/core/words.js";
import { Game, type GameEvent } from "../../../engine/play/game.js";
import type { GameRecord } from "../game/current-game.js";
import { samePuzzle, standardPuzzle } from "../puzzles.js";
import { formatLink, type Link, parseLink } from "../storage/link.js";
import { asLinkField, explain } from "../widgets/wording.js";
import type { Page } from "./page.js";

/** A link to a point of a solution that is still being searched for. */
interface AwaitedLink extends Link {
  /** Whether the game stays even if that solution does not pass the link's state. */
  readonly keepsGame: boolean;
}

/** From a link or a reload to what the page shows, and back. */
export class Navigation {
  /** What is wrong with the link that was opened. It goes with the player's first move. */
  problem: string | undefined;
  awaited: AwaitedLink | undefined;
  private readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** The link to what is on the board. That of the legend names the game, since the clock gives the rest. */
  get hash(): string {
    const { page, awaited } = this;
    const view = page.view === "puzzle" ? undefined : page.view;
    if (awaited || page.draft) return formatLink({ ...(awaited ?? { puzzle: page.puzzle }), view });
    const viewing = view === "legend" ? page.watched : page.viewing;
    const isSolution = viewing?.subject === "solution" || viewing?.subject === "example";
    const at = isSolution ? viewing.movesMade : undefined;
    const { puzzle, state } = viewing ?? page.session.game;
    return formatLink({ puzzle, at, state, view });
  }

  /** `isOwnAddress` says that this tab wrote the address, as at a reload: then its game and views go on as they were. */
  start(hash: string, isOwnAddress: boolean): void {
    const { page } = this;
    const { views, slots } = page.store;
    const resumed = isOwnAddress ? slots.tabGame.load() : undefined;
    if (resumed) {
      page.open(resumed);
      if (views.draft) page.arrange(views.draftEnd, views.draft);
      if (views.example) page.showExample(views.example);
      page.store.changeViews({ showsList: views.showsList });
    }
    this.follow(hash, resumed !== undefined);
  }

  /** Follows a change of the page, and keeps what a reload needs. */
  update(event: GameEvent | undefined): void {
    if (event?.type === "drop") this.problem = undefined;
    if (event && event.type !== "put-back") this.awaited = undefined;
    this.arrive();
    const { store, arrangement, lent } = this.page;
    store.changeViews({ draft: arrangement?.puzzle, draftEnd: arrangement?.end, example: lent.learn?.puzzle });
  }

  /** Opens what an address says. Where it says nothing, or nothing readable, the last game goes on. */
  follow(hash: string, keepsGame = false): void {
    const { page } = this;
    let link: Link | undefined;
    let problem: string | undefined;
    try {
      link = parseLink(hash);
    } catch (error) {
      problem = `This link cannot be opened. ${explain(error, asLinkField)}`;
    }
    if (!keepsGame && (link || !page.store.inPlay)) page.open(this.gameFor(link));
    this.problem = problem;
    if (link?.at !== undefined) this.awaited = { ...link, keepsGame };
    page.show(link ? (link.view ?? "puzzle") : page.view);
  }

  dismissProblem(): void {
    this.problem = undefined;
    this.page.refresh();
  }

  /** Goes to the awaited point, once its solution is there. */
  private arrive(): void {
    const { page } = this;
    const viewing = page.viewing?.subject === "example" ? page.viewing : page.solution;
    const { solution, isSearching } = viewing.solving;
    if (!this.awaited || isSearching || viewing.solution !== solution) return;
    const { at = 0n, state, keepsGame } = this.awaited;
    this.awaited = undefined;
    const isRight = solution && at <= solution.length && (!state || solution.stateAfter(at).equals(state));
    const movesMade = isRight ? at : state && viewing.solving.locate(state);
    if (movesMade !== undefined) {
      if (viewing === page.solution) page.watched = viewing;
      viewing.seek(movesMade);
    } else if (state && !keepsGame) page.playFrom(state);
    else if (solution && !state) {
      this.problem = `This link asks for move ${readable(at)}, but the solution has ${counted(solution.length, "move")}.`;
    }
  }

  /** The game on the board, this tab's, the last of any tab or a recent one, if the link leads into it. Otherwise a new one. */
  private gameFor(link: Link | undefined): GameRecord {
    const { store } = this.page;
    const unfinished = store.recentGames.filter((game) => link && !game.isSolved).map((game) => game.record);
    const kept = [store.inPlay, ...store.savedAlone, ...unfinished];
    const record = kept.find((candidate) => candidate && (!link || isLinkedGame(candidate, link)));
    if (record || !link) return record ?? { puzzle: standardPuzzle({}) };
    return { puzzle: link.puzzle, origin: link.at === undefined ? link.state : undefined };
  }
}

/** Whether a link leads back into a game, or only asks to watch the solution of its puzzle. */
function isLinkedGame(record: GameRecord, { puzzle, at, state }: Link): boolean {
  return (
    samePuzzle(record.puzzle, puzzle) &&
    (at !== undefined || state?.equals(new Game(record.puzzle, record).state) === true)
  );
}
