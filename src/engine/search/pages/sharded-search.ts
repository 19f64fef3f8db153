import { type Rules, reversedRules } from "../../core/rules.js";
import type { Budget } from "../budget.js";
import type { ShardWorker } from "../thread-pool.js";
import { KERNEL_BYTES, LimitReached } from "../webassembly.js";
import { arcBits, PAGE_SHAPES, type PagedState } from "./encoding.js";
import { type SearchSetup, type ShardCommand, ShardHost, type ShardReport, type ShardSpec } from "./shard.js";

/** Starting threads pays only for a search that has taken this much work, */
const WORK_BEFORE_THREADS = 8e6;
/** and waiting for them only for a layer of this many pages. */
const PAGES_FOR_THREADS = 4_000;
const LAYER_WORK = 300;
const MOST_THREADS = 16;
/** There are fewer threads rather than let their copies of a table take more of the memory than this. */
const TABLES_SHARE = 1 / 8;
const MOST_SHARDS = 64;
/** A page with its share of the directory and of the mail. */
const PAGE_BYTES = 700;

/**
 * The shards of a search. There are several to share the work among threads, and to pass the 4 GiB of one
 * WebAssembly memory. All begin in this thread, and move to others once the search proves long.
 * Its methods throw `LimitReached` if memory runs out.
 */
export class ShardedSearch {
  /** In the units of a budget, which the caller charges. */
  work = 0;
  private reports: ShardReport[] = [];
  private readonly budget: Budget;
  /** For each side. */
  private readonly arcs: readonly number[];
  private readonly stepWork: number;
  private readonly threads: number;
  private readonly local = new ShardHost();
  /** A shard has a worker once it has moved. */
  private readonly shards: { readonly spec: ShardSpec; worker?: ShardWorker }[];

  /** `mostPages` bounds the size of the search. Each shard may get a table of `tableBytes`. */
  constructor(rules: Rules, budget: Budget, mostPages: number, tableBytes = 1) {
    this.budget = budget;
    this.arcs = [arcBits(rules), arcBits(reversedRules(rules))];
    this.stepWork = PAGE_SHAPES[rules.pegs].stepWork;
    const room = Math.max(1, Math.floor((TABLES_SHARE * budget.bytes) / tableBytes));
    const threads = Math.min(MOST_THREADS, room, 1 + (budget.threadPool?.size ?? 0));
    this.threads = mostPages > 16 * PAGES_FOR_THREADS ? threads : 1;
    const memories = Math.min(budget.bytes, mostPages * PAGE_BYTES) / KERNEL_BYTES;
    const shards = this.threads * Math.min(Math.floor(MOST_SHARDS / this.threads), Math.ceil(memories / this.threads));
    this.shards = Array.from({ length: shards }, (_, index) => ({
      spec: { index, shards, pegs: rules.pegs, mostBytes: budget.bytes / shards },
    }));
  }

  get bytes(): number {
    return sum(this.reports, ({ status }) => status?.bytes);
  }

  /** The least state that both sides have now, whatever the number of shards. */
  get meeting(): PagedState | undefined {
    return this.reports
      .flatMap(({ status }) => status?.meeting ?? [])
      .sort((one, other) => Number(one.key - other.key))[0];
  }

  /** For each side. */
  get activePages(): number[] {
    return [0, 1].map((side) => sum(this.reports, ({ status }) => status?.activePages[side]));
  }

  isAboutToMeet(side: number): boolean {
    return this.reports.some(({ status }) => status?.aboutToMeet[side]);
  }

  /** Forgets any earlier search, and keeps its memory and threads. */
  begin(setup: SearchSetup): void {
    this.exchange(this.order(() => ({ kind: "begin", setup })));
  }

  /** A copy of each shard. */
  save(): Uint8Array[] {
    return this.order(() => ({ kind: "save" })).flatMap(({ copy }) => copy ?? []);
  }

  /** Goes back to a saved search that had only side 0, and starts side 1 at a goal. */
  resume(copies: readonly Uint8Array[], goal: PagedState): void {
    this.exchange(this.order((index) => ({ kind: "resume", checkpoint: copies[index], goal })));
  }

  /** Adds a layer to a side, and gives the number of states in the layer before it. */
  advance(side: number): number {
    const pages = this.activePages[side];
    this.work += LAYER_WORK + pages * this.stepWork;
    if (this.threads > 1 && this.work > WORK_BEFORE_THREADS && pages > PAGES_FOR_THREADS) this.shareOut();
    const steps = this.order(() => ({ kind: "step", side, arcs: this.arcs[side] }));
    this.exchange(steps);
    return sum(steps, ({ reached }) => reached);
  }

  /** Carries the shards' mail until there is no more. */
  private exchange(reports: ShardReport[]): void {
    const mailFor = (index: number): Uint8Array[] => reports.flatMap(({ mail }) => mail?.[index] ?? []);
    if (reports.every(({ status }) => status)) this.reports = reports;
    else this.exchange(this.order((index) => ({ kind: "deliver", mail: mailFor(index) })));
  }

  private shareOut(): void {
    const workers = this.budget.threadPool?.workers() ?? [];
    for (const shard of this.shards) {
      const worker = workers[(shard.spec.index % this.threads) - 1];
      if (shard.worker || !worker?.isReady()) continue;
      const { copy } = this.local.carryOut({ kind: "save", shard: shard.spec });
      if (!copy) continue;
      this.local.shards.delete(shard.spec.index);
      worker.send([{ kind: "adopt", copyOf: copy, shard: shard.spec }]);
      worker.receive();
      shard.worker = worker;
    }
  }

  /** Has every shard carry out a command, the threads side by side, and gives their reports in order. */
  private order(commandFor: (index: number) => ShardCommand): ShardReport[] {
    const { shards, local } = this;
    for (const { spec, worker } of shards) worker?.send([{ shard: spec, ...commandFor(spec.index) }]);
    const own = shards.map(({ spec, worker }) =>
      worker ? undefined : local.carryOut({ shard: spec, ...commandFor(spec.index) }),
    );
    const reports = shards.flatMap(({ worker }, index) => own[index] ?? worker?.receive() ?? []);
    if (!reports.some(({ isOutOfMemory }) => isOutOfMemory)) return reports;
    this.budget.reached = "memory";
    throw new LimitReached();
  }
}

function sum(reports: readonly ShardReport[], part: (report: ShardReport) => number | undefined): number {
  return reports.reduce((total, report) => total + (part(report) ?? 0), 0);
}
