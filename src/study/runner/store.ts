// Logs in the browser's storage: a key for each session, so that none can overwrite another.

import { attempt } from "../../engine/core/error.js";
import { isObject } from "../../engine/notation/text.js";
import { LOG_FORMAT, LOG_VERSION, type SessionLog } from "../protocol/log.js";
import { tryJson } from "../protocol/raw-data.js";
import { study } from "./study.js";

const PREFIX = "hanoi-study:";
const DELIVERY_PREFIX = "hanoi-study-delivery:";

export type Delivery = "sent" | "downloaded";
type Area = "localStorage" | "sessionStorage";

interface Copy {
  readonly key: string;
  readonly text: string;
}

export interface StoredLog extends Copy {
  /** Undefined if it is damaged, or from a later release. It is kept all the same. */
  readonly log: SessionLog | undefined;
}

/** What this page has stored, for when the browser keeps nothing. */
const inMemory = new Map<string, Copy>();

/** A key also says which study owns the log, and where that study's page was. */
export function keyFor(session: string): string {
  return `${PREFIX}${session} ${study.id} ${pagePath()}`;
}

/** The ID follows a folder that is moved, and the path follows a study that is built afresh for the same address. */
export function isOwn({ key, log }: StoredLog): boolean {
  const [, id, path] = key.split(" ");
  if (id !== undefined) return id === study.id || path === pagePath();
  // Earlier releases named no owner. A damaged log of theirs must stay within somebody's reach.
  return !log || log.study === study.name || study.earlierFingerprints.includes(log.fingerprint);
}

function pagePath(): string {
  return location.pathname.replace(/index\.html$/, "");
}

/** Oldest first, and of two branches of one session, the shorter first. */
export async function storedLogs(): Promise<StoredLog[]> {
  const backups = (await withBackups<Copy[]>((table) => table.getAll())) ?? [];
  const items = attempt(() => Object.entries<string>(localStorage)) ?? [];
  const local = items.flatMap(([key, text]) => (key.startsWith(PREFIX) ? { key, text } : []));
  // A log only grows, so the longer copy is the later one.
  const copies = [...backups, ...local, ...inMemory.values()].sort((one, other) => one.text.length - other.text.length);
  const latest = new Map(copies.map((copy) => [copy.key, copy]));
  return copies
    .filter((copy) => copy === latest.get(copy.key))
    .map(({ key, text }) => ({ key, text, log: readLog(text) }))
    .sort((one, other) => (one.log?.startedAt ?? "").localeCompare(other.log?.startedAt ?? ""));
}

export function readItem(key: string, area: Area = "localStorage"): string | undefined {
  return attempt(() => window[area].getItem(key)) ?? undefined;
}

/** Says whether it worked: storage may be blocked or full. */
export function writeItem(key: string, text: string, area: Area = "localStorage"): boolean {
  try {
    window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Says whether local storage took it. */
export function store(key: string, log: SessionLog): boolean {
  const copy = { key, text: JSON.stringify(log) };
  inMemory.set(key, copy);
  void withBackups((table) => table.put(copy));
  return writeItem(key, copy.text);
}

/** How a finished log has left the browser, if it has. */
export function deliveryOf(key: string): Delivery | undefined {
  return readItem(DELIVERY_PREFIX + key) as Delivery | undefined;
}

export function noteDelivery(key: string, way: Delivery): void {
  writeItem(DELIVERY_PREFIX + key, way);
}

/** Without this a browser may clear the storage when the disk is short, or the site has not been used for a week. */
export function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => {});
}

export async function deleteLog(key: string): Promise<void> {
  for (const item of [key, DELIVERY_PREFIX + key]) attempt(() => localStorage.removeItem(item));
  await withBackups((table) => table.delete(key));
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fileName({ study, participant, session }: SessionLog): string {
  const parts = [study, participant, session].map((part) => part.replace(/[^\p{L}\p{N}_-]+/gu, "_").slice(0, 60));
  return `${parts.join("-")}.json`;
}

function readLog(text: string): SessionLog | undefined {
  const log = tryJson(text);
  const isWhole =
    isObject(log) &&
    log.format === LOG_FORMAT &&
    log.version === LOG_VERSION &&
    [log.study, log.participant, log.session, log.startedAt].every((field) => typeof field === "string") &&
    Array.isArray(log.trials) &&
    log.trials.every(isObject);
  return isWhole ? (log as unknown as SessionLog) : undefined;
}

// A second copy of each log, in IndexedDB. Chromium holds local storage in memory for a minute or more before it
// writes it to the disk, so a crash of the browser would lose several trials.

const TABLE = "logs";
/** Some browsers never answer. */
const OPEN_PATIENCE_MS = 5000;

let database: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("hanoi-study", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "key" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
    setTimeout(reject, OPEN_PATIENCE_MS);
  });
}

/**
 * iOS closes the database of a page in the background, so a failure opens it anew and tries once more.
 * Undefined if that fails too: the study goes on with local storage alone.
 */
async function withBackups<Result>(
  ask: (table: IDBObjectStore) => IDBRequest<Result>,
  mayRetry = true,
): Promise<Result | undefined> {
  database ??= open();
  const used = database;
  try {
    const transaction = (await used).transaction(TABLE, "readwrite", { durability: "strict" });
    const request = ask(transaction.objectStore(TABLE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
    });
  } catch {
    if (database === used) database = undefined;
    const hadOpened = await used.then(Boolean, () => false);
    return mayRetry && hadOpened ? withBackups(ask, false) : undefined;
  }
}
