import { Game } from "../../../engine/play/game.js";
import type { GameRecord } from "../game/game-record.js";
import { levelOf } from "../game/levels.js";
import { isStandard } from "../setup/ends.js";
import { GAME, RECENT_GAMES, type RecentGame } from "./formats.js";
import { Slot } from "./slot.js";

export function newGameId(): string {
  return Math.random().toString(36).slice(2);
}

/** The games of all tabs, those in play too, the latest first. Only the player removes one. */
export class RecentGames {
  readonly slot: Slot<readonly RecentGame[]>;
  private games: readonly RecentGame[];

  /** Where there is no list yet, the games that were saved alone begin it. */
  constructor(storage: () => Storage, savedAlone: readonly GameRecord[]) {
    this.slot = new Slot(RECENT_GAMES, storage);
    this.games = savedAlone
      .filter(isWorthKeeping)
      .map((record) => ({ record, isSolved: new Game(record.puzzle, record).isSolved }));
    this.read();
  }

  /** Takes in what other tabs have played. What could not be written holds for this visit. */
  read(): void {
    if (this.slot.trouble !== "full") this.games = this.slot.load() ?? this.games;
  }

  /** All but the game in play. A game that two tabs have kept is listed once. */
  except(inPlay: GameRecord | undefined): RecentGame[] {
    const listed = new Set([inPlay && textOf(inPlay)]);
    return this.games.filter(({ record }) => !listed.has(textOf(record)) && listed.add(textOf(record)));
  }

  /** Writes the entry with this id, at the head of the list. */
  keep(id: string, record: GameRecord): void {
    const entry = { id, record, savedAt: Date.now(), isSolved: new Game(record.puzzle, record).isSolved };
    this.change((games) => {
      const others = games.filter((game) => game.id !== id);
      return isWorthKeeping(record) ? [entry, ...others] : others;
    });
  }

  /** A game that is taken up again goes on in its old entry, under the new id. */
  resume(id: string, record: GameRecord): void {
    this.change((games) => {
      const resumed = games.find((game) => textOf(game.record) === textOf(record));
      return games.map((game) => (game === resumed ? { ...game, id } : game));
    });
  }

  forget({ record }: RecentGame): void {
    this.change((games) => games.filter((game) => textOf(game.record) !== textOf(record)));
  }

  /** Takes back `forget`. */
  restore(game: RecentGame): void {
    this.change((games) => [...games, { ...game, id: undefined }].sort(latestFirst));
  }

  private change(change: (games: readonly RecentGame[]) => readonly RecentGame[]): void {
    this.read();
    // While the storage was full, this list has missed what other tabs added.
    const seen = new Set(this.slot.lastSeen?.value.map(({ record }) => textOf(record)));
    const missed = this.slot.load()?.filter(({ record }) => !seen.has(textOf(record))) ?? [];
    this.games = this.slot.update(() => change([...missed, ...this.games]));
  }
}

export function latestFirst(one: RecentGame, other: RecentGame): number {
  return (other.savedAt ?? 0) - (one.savedAt ?? 0);
}

/** A game has moves, or a puzzle that no menu leads back to. */
function isWorthKeeping({ puzzle, moves = [] }: GameRecord): boolean {
  return moves.length > 0 || !(isStandard(puzzle) || levelOf(puzzle));
}

const texts = new WeakMap<GameRecord, string>();

function textOf(record: GameRecord): string {
  const text = texts.get(record) ?? JSON.stringify(GAME.write(record));
  texts.set(record, text);
  return text;
}
