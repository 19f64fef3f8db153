import { Kernel, LimitReached } from "../webassembly.js";
import { PAGE_SHAPES, type PagedState } from "./encoding.js";
import type { Potential } from "./potential.js";

/** The exports of ./kernel/index.as.ts, where each is explained. */
interface PageCalls {
  reset(largeDiscs: number, index: number, shards: number, mirror: number): void;
  addSymmetry(renaming: number): void;
  dropImage(): void;
  potentialsFor(bytes: number, discsLeftOut: number): number;
  allocate(bytes: bigint): number;
  addToNewest(side: number, table: number, noted: number, amount: number): void;
  seed(side: number, key: bigint, small: number): void;
  step(side: number, arcs: number): number;
  inboxFor(bytes: number): number;
  deliver(): void;
  outboxStart(target: number): number;
  emptyOutbox(target: number): number;
  isAboutToMeet(side: number): number;
  activeCount(side: number): number;
  meetingKey(): bigint;
  meetingIn(key: bigint): number;
  heapBytes(): number;
}

export interface SearchSetup {
  readonly largeDiscs: number;
  /** The first state of each side. */
  readonly seeds: readonly PagedState[];
  readonly symmetries?: readonly number[];
  /** A renaming of the pegs that turns side 0 into side 1, which then needs no search of its own. */
  readonly mirror?: number;
  readonly potential?: Potential;
}

/** What a shard is made from, at its first order. */
export interface ShardSpec {
  readonly index: number;
  readonly shards: number;
  readonly pegs: number;
  readonly mostBytes: number;
}

/** Plain data, since the shard may be in another thread. */
export type ShardCommand =
  | { readonly kind: "begin"; readonly setup: SearchSetup }
  | { readonly kind: "step"; readonly side: number; readonly arcs: number }
  | { readonly kind: "deliver"; readonly mail: readonly Uint8Array[] }
  | { readonly kind: "save" }
  | { readonly kind: "resume"; readonly checkpoint: Uint8Array; readonly goal: PagedState }
  | { readonly kind: "adopt"; readonly copyOf: Uint8Array };

export type ShardOrder = ShardCommand & { readonly shard: ShardSpec };

/** How a shard stands once it has no mail to send. The lists are by side. */
export interface ShardStatus {
  readonly activePages: readonly number[];
  /** Whether the side's next layer is sure to meet the other. */
  readonly aboutToMeet: readonly boolean[];
  readonly meeting: PagedState | undefined;
  readonly bytes: number;
}

export interface ShardReport {
  readonly isOutOfMemory?: boolean;
  readonly copy?: Uint8Array;
  readonly reached?: number;
  /** By the shard that it is for. */
  readonly mail?: readonly Uint8Array[];
  readonly status?: ShardStatus;
}

export class Shard extends Kernel<PageCalls> {
  private readonly spec: ShardSpec;

  constructor(spec: ShardSpec) {
    super(PAGE_SHAPES[spec.pegs].kernel, spec.mostBytes);
    this.spec = spec;
  }

  obey(command: ShardCommand): ShardReport {
    const { calls } = this;
    if (command.kind === "save") return { copy: this.view(0, calls.heapBytes()).slice() };
    if (command.kind === "step") return { reached: calls.step(command.side, command.arcs), ...this.report() };
    if (command.kind === "begin") this.begin(command.setup);
    else if (command.kind === "adopt") this.write(0, command.copyOf);
    else if (command.kind === "resume") {
      this.write(0, command.checkpoint);
      calls.dropImage();
      calls.seed(1, command.goal.key, command.goal.small);
    } else {
      for (const messages of command.mail) {
        this.write(calls.inboxFor(messages.length), messages);
        calls.deliver();
      }
    }
    return this.report();
  }

  begin({ largeDiscs, seeds, symmetries = [], mirror = 0, potential }: SearchSetup): void {
    const { calls, spec } = this;
    calls.reset(largeDiscs, spec.index, spec.shards, mirror);
    for (const renaming of symmetries) calls.addSymmetry(renaming);
    if (potential) {
      this.write(calls.potentialsFor(potential.table.length, largeDiscs - potential.discs), potential.table);
    }
    for (const [side, { key, small }] of seeds.entries()) calls.seed(side, key, small);
  }

  private report(): ShardReport {
    const { calls, spec } = this;
    if (spec.shards > 1) {
      const mail = Array.from({ length: spec.shards }, (_, target) =>
        this.view(calls.outboxStart(target), calls.emptyOutbox(target)).slice(),
      );
      if (mail.some(({ length }) => length > 0)) return { mail };
    }
    const key = calls.meetingKey();
    const status = {
      activePages: [calls.activeCount(0), calls.activeCount(1)],
      aboutToMeet: [calls.isAboutToMeet(0) === 1, calls.isAboutToMeet(1) === 1],
      meeting: key < 0n ? undefined : { key, small: calls.meetingIn(key) },
      bytes: calls.heapBytes(),
    };
    return { status };
  }
}

/** Keeps the shards of one thread, and carries out their orders. */
export class ShardHost {
  readonly shards = new Map<number, Shard>();

  carryOut(order: ShardOrder): ShardReport {
    try {
      const shard = this.shards.get(order.shard.index) ?? new Shard(order.shard);
      this.shards.set(order.shard.index, shard);
      return shard.obey(order);
    } catch (error) {
      if (error instanceof LimitReached) return { isOutOfMemory: true };
      throw error;
    }
  }
}
