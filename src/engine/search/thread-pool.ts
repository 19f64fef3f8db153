import type { ShardOrder, ShardReport } from "./pages/shard.js";

/** Another thread, which keeps shards in a `ShardHost`. */
export interface ShardWorker {
  /** Whether it has started. Until then the work stays in this thread. */
  isReady(): boolean;
  send(orders: readonly ShardOrder[]): void;
  /** Blocks for the reports on the oldest orders that are still unanswered. */
  receive(): ShardReport[];
}

/** The threads that a search may use beside its own. The runtime supplies them. */
export interface ThreadPool {
  readonly size: number;
  /** Starts the threads at the first call. */
  workers(): readonly ShardWorker[];
}
