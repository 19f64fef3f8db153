import type { Move } from "../../core/move.js";
import { allowsEveryArc, type Rules } from "../../core/rules.js";
import { largestDifference, type State } from "../../core/state.js";
import { Budget } from "../budget.js";
import { growthForecast } from "../growth-forecast.js";
import type { PathResult } from "../path-result.js";
import { LimitReached } from "../webassembly.js";
import { fromPaged, type Mirror, mirrorOf, pageCount, pageWork, setupFor, toPaged } from "./encoding.js";
import { gainBetween, type Potential, potentialBetween, potentialWork, steeringDiscs } from "./potential.js";
import { ShardedSearch } from "./sharded-search.js";

/** The shortest path is seldom below this share of a good upper bound. */
const LIKELY_SHARE = 0.85;
/** The parts of a search that held less than this are searched in one shard, in this thread. */
const SMALL_BYTES = 2 ** 27;
/** Listing the moves of a path that is already found may run so far past the time limit. */
const GRACE_SECONDS = 1;
/** Under a mirror, the search is saved whenever its depth has grown by this factor, once it has reached so many states. */
const CHECKPOINT_SPACING = 1.15;
const STATES_BEFORE_CHECKPOINTS = 1e5;
/** Checkpoints are dropped rather than take more than this share of the memory that the search leaves. */
const CHECKPOINT_SHARE = 0.6;

/** The search starts again with a potential once it has done this share of the work that making one takes. */
const SHARE_BEFORE_STEERING = 0.25;
/** With a potential, a search takes about as long as it would without for this share of the length. */
const STEERED_SHARE = 0.8;

/** A part of the path. */
interface Segment {
  readonly from: State;
  readonly to: State;
  readonly moves: number;
}

/** Four or five pegs, a page at a time. It keeps no depths, so it finds the moves by searching each part of the path again. */
export class PagedBidirectionalSearch {
  private states = 0;
  private readonly rules: Rules;
  private readonly start: State;
  private readonly goal: State;
  private readonly budget: Budget;
  private readonly shards: ShardedSearch;
  private readonly mirror: Mirror | undefined;
  /** How many discs a potential would go by; 0 once there is no more to decide. */
  private discsToSteerBy: number;
  private potential: Potential | undefined;
  private depths = [0, 0];
  /** Deepest first. */
  private readonly checkpoints: { depth: number; bytes: number; copies: Uint8Array[] }[] = [];

  constructor(rules: Rules, start: State, goal: State, budget: Budget) {
    this.rules = rules;
    this.start = start;
    this.goal = goal;
    this.budget = budget;
    this.discsToSteerBy = allowsEveryArc(rules) ? steeringDiscs(start, budget.bytes) : 0;
    this.shards = new ShardedSearch(rules, budget, pageCount(start), rules.pegs ** this.discsToSteerBy);
    this.mirror = mirrorOf(rules, start, goal);
  }

  /** Looks for a path of fewer moves than `upperBound`. */
  run(upperBound: number): PathResult {
    const { rules, start, goal, budget, shards, mirror } = this;
    const mostWork = allowsEveryArc(rules) ? pageCount(start) * pageWork(rules.pegs) : Infinity;
    let mightReach = growthForecast(budget, mostWork);
    const known = upperBound === Infinity ? undefined : BigInt(upperBound);
    let lowerBound = 1;
    try {
      shards.begin(mirror ? { ...setupFor(start), mirror: mirror.renaming } : setupFor(start, goal));
      while (lowerBound < upperBound) {
        const steered = this.steerIfDue();
        if (steered) mightReach = growthForecast(budget, mostWork);
        const outcome = steered ?? this.deepen();
        // The potential accounts for these moves, and the layers of the two sides for the rest.
        const headStart = gainBetween(this.potential, start, goal);
        const length = headStart + this.depths[0] + this.depths[1];
        if (outcome === "exhausted" || length >= upperBound) break;
        if (outcome === "met") return { kind: "found", moves: this.path() };
        lowerBound = Math.max(lowerBound, length + 1);
        budget.report({ depth: lowerBound - 1, states: this.states, memory: shards.bytes, upperBound: known });
        const likelyLength = known ? Math.max(LIKELY_SHARE * upperBound, (length + upperBound) / 2) : 0;
        const layers = this.discsToSteerBy > 0 ? STEERED_SHARE * likelyLength : likelyLength - headStart;
        if (!mightReach(layers, shards.bytes)) return { kind: "stopped", lowerBound };
      }
      return { kind: "none" };
    } catch (error) {
      if (error instanceof LimitReached) return { kind: "stopped", lowerBound };
      throw error;
    }
  }

  /** Starts again with a potential, once the search has proved long enough. Undefined if it does not. */
  private steerIfDue(): "apart" | "met" | undefined {
    const { budget, start, goal, discsToSteerBy, shards } = this;
    const work = potentialWork(start.pegs, discsToSteerBy);
    if (discsToSteerBy === 0 || shards.work < SHARE_BEFORE_STEERING * work) return undefined;
    this.discsToSteerBy = 0;
    if (!budget.mightAfford(2 * work, 1)) return undefined;
    budget.spend(work);
    this.potential = potentialBetween(this.rules, start, goal, discsToSteerBy);
    this.depths = [0, 0];
    shards.begin({ ...setupFor(start, goal), potential: this.potential });
    return shards.meeting ? "met" : "apart";
  }

  /** Takes one side a move further. */
  private deepen(): "apart" | "met" | "exhausted" {
    const { depths, mirror, shards } = this;
    // A move uphill takes two layers. Were each side to take one of them, the two would pass without meeting.
    const side = [0, 1].find((each) => shards.isAboutToMeet(each)) ?? smallerSide(mirror ? depths : shards.activePages);
    depths[side]++;
    if (mirror && side === 1) return shards.meeting ? "met" : "apart";
    const workBefore = shards.work;
    const reached = shards.advance(side);
    this.states += reached;
    const mayGoOn = this.budget.spend(shards.work - workBefore);
    if (shards.meeting) return mirror?.parityOf(this.goal) === 0 ? "apart" : "met";
    if (reached === 0 && !this.potential) return "exhausted";
    if (mirror) this.keepCheckpoints();
    if (!mayGoOn) throw new LimitReached();
    return "apart";
  }

  private keepCheckpoints(): void {
    const { checkpoints, budget } = this;
    const { bytes } = this.shards;
    const room = CHECKPOINT_SHARE * (budget.bytes - bytes);
    const depth = this.depths[0];
    const isDue = this.states > STATES_BEFORE_CHECKPOINTS && depth > CHECKPOINT_SPACING * (checkpoints[0]?.depth ?? 0);
    const held = (): number => checkpoints.reduce((sum, each) => sum + each.bytes, 0);
    if (isDue && held() + bytes <= room) checkpoints.unshift({ depth, bytes, copies: this.shards.save() });
    while (checkpoints.length > 0 && held() > room) checkpoints.shift();
  }

  private path(): Move[] {
    const { start, goal, depths, potential, mirror } = this;
    const middle = meetingOf(this.shards, start);
    const segments = mirror
      ? this.mirroredSegments(mirror, middle)
      : [
          { from: start, to: middle, moves: depths[0] + gainBetween(potential, start, middle) },
          { from: middle, to: goal, moves: depths[1] + gainBetween(potential, middle, goal) },
        ];
    const shards = this.shards.bytes < SMALL_BYTES ? new ShardedSearch(this.rules, new Budget(), 1) : this.shards;
    return segments.flatMap((segment) => this.movesOf(segment, shards));
  }

  /** The path to the meeting, and then the image of the path to its image. */
  private mirroredSegments({ imageOf, parityOf }: Mirror, middle: State): Segment[] {
    const { depths } = this;
    // Of a state and its image, either may be the one that is a move nearer.
    const [depth, imageDepth] = parityOf(middle) === depths[0] % 2 ? depths : depths.toReversed();
    const there = this.segmentsTo(middle, depth);
    const back = this.segmentsTo(imageOf(middle), imageDepth).reverse();
    return [...there, ...back.map(({ from, to, moves }) => ({ from: imageOf(to), to: imageOf(from), moves }))];
  }

  /** The path from the start to a state at a depth, cut at the checkpoints. */
  private segmentsTo(end: State, depth: number): Segment[] {
    const checkpoint = this.checkpoints.find((each) => each.depth < depth);
    if (!checkpoint) return [{ from: this.start, to: end, moves: depth }];
    const moves = depth - checkpoint.depth;
    this.shards.resume(checkpoint.copies, toPaged(end));
    for (let move = 0; move < moves; move++) {
      this.shards.advance(1);
      this.checkGrace();
    }
    const from = meetingOf(this.shards, end);
    return [...this.segmentsTo(from, checkpoint.depth), { from, to: end, moves }];
  }

  private movesOf({ from, to, moves }: Segment, shards: ShardedSearch): Move[] {
    if (moves === 0) return [];
    if (moves === 1) {
      const disc = largestDifference(from.places, to.places);
      return [{ disc, from: from.pegOf(disc), to: to.pegOf(disc) }];
    }
    shards.begin(setupFor(from, to));
    const depths = [0, 0];
    for (let move = 0; move < moves; move++) {
      // The cheaper side goes on, but stays near enough to the middle that the parts shrink quickly.
      const pages = shards.activePages;
      const cheaper = smallerSide(pages[0] === pages[1] ? depths : pages);
      const side = depths[cheaper] + 1 > 0.8 * moves ? 1 - cheaper : cheaper;
      depths[side]++;
      if (move % 16 === 15) this.checkGrace();
      shards.advance(side);
    }
    const middle = meetingOf(shards, from);
    const before = this.movesOf({ from, to: middle, moves: depths[0] }, shards);
    return [...before, ...this.movesOf({ from: middle, to, moves: depths[1] }, shards)];
  }

  private checkGrace(): void {
    if (this.budget.isLate(GRACE_SECONDS)) throw new LimitReached();
  }
}

function smallerSide(sizes: readonly number[]): number {
  return sizes[1] < sizes[0] ? 1 : 0;
}

function meetingOf({ meeting }: ShardedSearch, like: State): State {
  if (!meeting) throw new Error("The two sides have not met.");
  return fromPaged(meeting, like);
}
