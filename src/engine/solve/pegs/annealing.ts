// A short path on many pegs, by sampling. The path may break the size rule, at a price for each pair of discs that clash.
// Each disc in turn is taken out and given new moves, drawn with odds that fall with their number and their price.
// A pair's price rises while it clashes, and all prices ease whenever the path is legal.

import type { State } from "../../core/state.js";
import { type PackedMoves, packMove, unpackMove, Xorshift } from "./packed-moves.js";

/** Prices are whole numbers. Each unit divides the odds by this. */
const ODDS_RATIO = 1.28;
const MOVE_PRICE = 32;
const LEAST_PRICE = 12;
/** More discs get fewer sweeps, so past 40 their prices rise faster. */
const PRICE_RISE = 8;
const PRICE_EASING = 0.95;
/** Higher prices count as this one, so that no product of odds rounds to nothing. */
const HIGHEST_PRICE = 400;
const MOST_DISCS = 200;

export class Annealer {
  /** The shortest legal path so far. */
  best: PackedMoves | undefined;
  /** In the units of a budget. */
  work = 0;
  private readonly pegs: number;
  private readonly start: Uint8Array;
  private readonly goal: Uint8Array;
  private readonly random = new Xorshift();
  private readonly odds = new Float64Array(HIGHEST_PRICE + 1);
  /** By larger disc × discs + smaller disc, counted from 0: how far the pair's price is above the least. */
  private readonly surcharges: Float32Array;
  /** For the disc in hand: the price of a clash with each other disc, and of touching each peg. */
  private readonly discPrices: Int32Array;
  private readonly pegPrices: Int32Array;
  /** By gap × pegs + peg: the odds that the disc in hand enters that gap between moves there, and may leave or land. */
  private presence = new Float64Array(0);
  private access = new Float64Array(0);
  private path: PackedMoves = [];

  constructor(start: State, goal: State) {
    const { pegs, discs } = start;
    this.pegs = pegs;
    this.start = start.places;
    this.goal = goal.places;
    this.surcharges = new Float32Array(discs * discs);
    this.discPrices = new Int32Array(discs);
    this.pegPrices = new Int32Array(pegs);
    for (let price = 0, odds = 1; price <= HIGHEST_PRICE; price++, odds /= ODDS_RATIO) this.odds[price] = odds;
  }

  /** Past this size, clashes are too many to price away within a second. */
  static suits({ pegs, discs }: State): boolean {
    return pegs > 4 && discs <= Math.min(MOST_DISCS, 2 * (pegs - 2) ** 2 + 10);
  }

  /** Redraws the moves of every disc. */
  sweep(): void {
    for (let disc = this.start.length - 1; disc >= 0; disc--) {
      const others = this.path.filter((move) => move >> 8 !== disc + 1);
      this.weigh(disc, others);
      this.path = this.draw(disc, others);
      this.work += ((others.length + 4) * (this.pegs + 4)) / 3;
    }
    if (this.raisePrices()) return;
    if (this.path.length < (this.best?.length ?? Infinity)) this.best = this.path;
    for (let pair = 0; pair < this.surcharges.length; pair++) this.surcharges[pair] *= PRICE_EASING;
  }

  /** Sums the odds of all the disc's paths, gap by gap. */
  private weigh(disc: number, others: PackedMoves): void {
    const { pegs, discPrices, pegPrices } = this;
    this.prepare(disc, others.length + 1);
    const { presence, access } = this;
    const moveOdds = this.odds[MOVE_PRICE];
    for (let peg = 0; peg < pegs; peg++) {
      presence[peg] = peg === this.start[disc] ? 1 : 0;
      access[peg] = this.oddsOf(pegPrices[peg]);
    }
    for (let gap = 0, row = 0; gap < others.length; gap++, row += pegs) {
      let total = 0;
      let lifted = 0;
      for (let at = row; at < row + pegs; at++) {
        total += presence[at];
        lifted += presence[at] * access[at];
      }
      const scale = 1 / total;
      for (let at = row; at < row + pegs; at++) {
        presence[at + pegs] = scale * (presence[at] + moveOdds * access[at] * (lifted - presence[at] * access[at]));
        access[at + pegs] = access[at];
      }
      const other = (others[gap] >> 8) - 1;
      const from = (others[gap] >> 4) & 15;
      const to = others[gap] & 15;
      const price = discPrices[other];
      if (other > disc) {
        presence[row + pegs + from] *= this.oddsOf(price);
        presence[row + pegs + to] *= this.oddsOf(price);
      } else {
        pegPrices[from] -= price;
        pegPrices[to] += price;
        access[row + pegs + from] = this.oddsOf(pegPrices[from]);
        access[row + pegs + to] = this.oddsOf(pegPrices[to]);
      }
    }
  }

  private prepare(disc: number, gaps: number): void {
    const { discPrices, pegPrices, start } = this;
    if (this.presence.length < gaps * this.pegs) {
      this.presence = new Float64Array(2 * gaps * this.pegs);
      this.access = new Float64Array(2 * gaps * this.pegs);
    }
    pegPrices.fill(0);
    for (let other = 0; other < start.length; other++) {
      discPrices[other] = LEAST_PRICE + this.surcharges[Math.max(disc, other) * start.length + Math.min(disc, other)];
      if (other < disc) pegPrices[start[other]] += discPrices[other];
    }
  }

  /** Draws one path by its odds, back from the goal, and gives the whole path. */
  private draw(disc: number, others: PackedMoves): PackedMoves {
    const { pegs, presence, access } = this;
    const backwards: number[] = [];
    for (let gap = others.length, peg = this.goal[disc]; gap >= 0; gap--) {
      const row = gap * pegs;
      const landing = this.odds[MOVE_PRICE] * access[row + peg];
      let moving = 0;
      for (let from = 0; from < pegs; from++) if (from !== peg) moving += presence[row + from] * access[row + from];
      let left = this.random.next() * (presence[row + peg] + landing * moving) - presence[row + peg];
      let source = peg;
      for (let from = 0; from < pegs && left >= 0; from++) {
        if (from === peg || presence[row + from] === 0) continue;
        source = from;
        left -= landing * presence[row + from] * access[row + from];
      }
      if (source !== peg) backwards.push(packMove(disc + 1, source, peg));
      if (gap > 0) backwards.push(others[gap - 1]);
      peg = source;
    }
    return backwards.reverse();
  }

  /** Charges each pair that clashes, and says whether any does. */
  private raisePrices(): boolean {
    const places = this.start.slice();
    const rise = PRICE_RISE * Math.max(1, places.length / 40);
    let hasClash = false;
    for (const move of this.path) {
      const { disc, from, to } = unpackMove(move);
      for (let smaller = 0; smaller < disc - 1; smaller++) {
        if (places[smaller] !== from && places[smaller] !== to) continue;
        this.surcharges[(disc - 1) * places.length + smaller] += rise;
        hasClash = true;
      }
      places[disc - 1] = to;
    }
    return hasClash;
  }

  private oddsOf(price: number): number {
    return this.odds[Math.min(price, HIGHEST_PRICE)];
  }
}
