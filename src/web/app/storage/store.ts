import { Observable } from "../../../engine/play/observable.js";
import type { GameRecord } from "../game/current-game.js";
import { better, levelOf } from "../game/levels.js";
import { isStandard } from "../puzzles.js";
import {
  DEFAULT_SETTINGS,
  DEFAULT_VIEWS,
  GAME,
  RECENT_GAMES,
  RESULTS,
  type RecentGame,
  type Results,
  recentGame,
  SETTINGS,
  type Settings,
  VIEWS,
  type Views,
} from "./formats.js";
import { Slot, type Trouble } from "./slot.js";

/** All that the page remembers. It holds for this visit even where the browser stores nothing. */
export class Store extends Observable {
  settings: Settings;
  results: Results = {};
  views: Views;
  /** The player's game, as it was last saved. */
  inPlay: GameRecord | undefined;
  /** Of that game's entry among `games`. No other tab has this id, so none writes over the entry. */
  private id = newId();
  /** The games of all tabs, those in play too, the latest first. Only the player removes one. */
  private games: readonly RecentGame[];
  readonly slots;

  constructor(lasting: () => Storage, ofTab: () => Storage) {
    super();
    this.slots = {
      results: new Slot(RESULTS, lasting),
      /** The game last played in any tab. */
      lastGame: new Slot(GAME, lasting),
      /** The game of this tab, so that two tabs each survive a reload. */
      tabGame: new Slot(GAME, ofTab),
      games: new Slot(RECENT_GAMES, lasting),
      settings: new Slot(SETTINGS, lasting),
      views: new Slot(VIEWS, ofTab),
    };
    this.settings = this.slots.settings.load() ?? DEFAULT_SETTINGS;
    this.views = this.slots.views.load() ?? DEFAULT_VIEWS;
    // Where there is no list yet, the games that were saved alone begin it.
    this.games = this.savedAlone.filter(isWorthKeeping).map((record) => recentGame(record));
    this.read();
  }

  get trouble(): Trouble | undefined {
    return Object.values(this.slots).find((slot) => slot.trouble)?.trouble;
  }

  /** This tab's game, and the last of any tab. */
  get savedAlone(): GameRecord[] {
    return [this.slots.tabGame.load(), this.slots.lastGame.load()].filter((game) => game !== undefined);
  }

  /** The games but the one in play, the latest first. A game that two tabs have kept is listed once. */
  get recentGames(): RecentGame[] {
    const listed = new Set([this.inPlay && textOf(this.inPlay)]);
    return this.games.filter(({ record }) => !listed.has(textOf(record)) && listed.add(textOf(record)));
  }

  /** Takes in what other tabs have played and won. */
  read(): void {
    this.readGames();
    this.results = merged(this.results, this.slots.results.load());
    this.announce();
  }

  addResults(added: Results): void {
    this.results = this.slots.results.update((stored) => merged(merged(this.results, added), stored));
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.slots.settings.update((stored) => ({ ...(stored ?? this.settings), ...change }));
    this.announce();
  }

  changeViews(change: Partial<Views>): void {
    if (Object.entries(change).every(([name, value]) => this.views[name as keyof Views] === value)) return;
    this.views = this.slots.views.update(() => ({ ...this.views, ...change }));
    this.announce();
  }

  saveGame(record: GameRecord): void {
    this.inPlay = record;
    for (const slot of [this.slots.tabGame, this.slots.lastGame]) slot.update(() => record);
    this.keep(record, this.id);
  }

  /** Leaves a game in the entry of the one in play, which gets a new entry. */
  putAway(record: GameRecord): void {
    this.keep(record, this.id);
    this.id = newId();
  }

  /** For when the tab closes: another tab may have taken its game up since it was saved. */
  leave(): void {
    if (this.inPlay) this.keep(this.inPlay, this.id);
  }

  /** Writes the entry with this id, at the head of the recent games. */
  keep(record: GameRecord, id = newId()): void {
    const entry = isWorthKeeping(record) ? [recentGame(record, id, Date.now())] : [];
    this.changeGames((games) => [...entry, ...games.filter((game) => game.id !== id)]);
  }

  /** A game that is taken up again goes on in its old entry. */
  resume(record: GameRecord): void {
    this.changeGames((games) => {
      const resumed = games.find((game) => textOf(game.record) === textOf(record));
      return games.map((game) => (game === resumed ? { ...game, id: this.id } : game));
    });
  }

  forget({ record }: RecentGame): void {
    this.changeGames((games) => games.filter((game) => textOf(game.record) !== textOf(record)));
  }

  /** Takes back `forget`. */
  restore(game: RecentGame): void {
    this.changeGames((games) => [...games, { ...game, id: undefined }].sort(latestFirst));
  }

  /** Replaces whatever could not be read with what this visit has. */
  overwrite(): void {
    for (const slot of Object.values(this.slots)) slot.discard();
    this.slots.views.update(() => this.views);
    this.addResults({});
    if (this.inPlay) this.saveGame(this.inPlay);
    this.changeSettings({});
  }

  /** What could not be written holds for this visit. */
  private readGames(): void {
    if (this.slots.games.trouble !== "full") this.games = this.slots.games.load() ?? this.games;
  }

  private changeGames(change: (games: readonly RecentGame[]) => readonly RecentGame[]): void {
    this.readGames();
    // While the storage was full, this list has missed what other tabs added.
    const seen = new Set(this.slots.games.lastSeen?.value.map(({ record }) => textOf(record)));
    this.games = this.slots.games.update((stored = []) => {
      const missed = stored.filter(({ record }) => !seen.has(textOf(record)));
      return change([...missed, ...this.games]);
    });
  }
}

export function latestFirst(one: RecentGame, other: RecentGame): number {
  return (other.savedAt ?? 0) - (one.savedAt ?? 0);
}

function newId(): string {
  return Math.random().toString(36).slice(2);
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

function merged(ours: Results, others: Results = {}): Results {
  const best = Object.entries(others).map(([level, result]) => [level, better(ours[level], result)]);
  return { ...ours, ...Object.fromEntries(best) };
}
