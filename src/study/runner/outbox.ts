// The ways in which a log reaches the lab.

import { Observable } from "../../engine/play/observable.js";
import { PLUGIN_NAME, type SessionLog } from "../protocol/log.js";
import { sendToJatos } from "./jatos.js";
import { fileName } from "./store.js";
import { study } from "./study.js";

const DATA_PIPE_URL = "https://pipe.jspsych.org/api/data/";
const PATIENCE_MS = 30_000;
/** It doubles with each failure in a row. */
const FIRST_RETRY_MS = 10_000;
const HOPELESS_FAILURES = 3;
/** The statuses below 500 that ask for another try: a timeout, and too many requests. */
const TRY_LATER = [408, 429];

/** Hands a log to the lab. It throws or rejects if that fails. */
type Sender = (log: SessionLog) => unknown;

const senders: Sender[] = [];

/** A server's answer that the same request will get again. */
class Refusal extends Error {}

/** Call it before hooks.js runs. If that file breaks, its save counts as failing, and not as absent. */
export async function findSenders(): Promise<void> {
  const { saveUrl, dataPipe, jatos } = study;
  if (saveUrl) senders.push((log) => post(saveUrl, log));
  const pipe = typeof dataPipe === "string" ? { experimentID: dataPipe } : dataPipe;
  if (pipe) senders.push((log) => sendToDataPipe(log, pipe.experimentID, pipe.url));
  if (jatos) senders.push(sendToJatos);
  let fault: string | undefined;
  addEventListener("error", ({ message }) => (fault = message), { once: true });
  await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const hooks = (globalThis as { hanoiStudy?: { save?: Sender } }).hanoiStudy;
  if (hooks?.save) senders.push((log) => hooks.save?.(log));
  else if (fault !== undefined) senders.push(() => Promise.reject(new Error(`hooks.js did not run: ${fault}`)));
}

/** Gets a session's latest log to the lab. One goes at a time, so that an older never arrives after a newer. */
export class Outbox extends Observable {
  status: "idle" | "sending" | "failed" = "idle";
  /** The log that each sender got through last. A retry leaves those out that have the latest. */
  private readonly delivered = new Map<Sender, SessionLog>();
  private latest: SessionLog | undefined;
  private failures = 0;
  private isRefused = false;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** Whether a participant should wait no longer. The tries go on all the same. */
  get isHopeless(): boolean {
    return senders.length === 0 || this.isRefused || this.failures >= HOPELESS_FAILURES;
  }

  get hasDelivered(): boolean {
    return senders.length > 0 && this.status === "idle";
  }

  async send(log = this.latest): Promise<void> {
    this.latest = log;
    if (this.status === "sending") return;
    clearTimeout(this.retry);
    this.status = "sending";
    this.announce();
    let tried: SessionLog | undefined;
    let isSent = true;
    while (this.latest && this.latest !== tried) {
      tried = this.latest;
      isSent = await this.deliverToAll(tried);
    }
    this.status = isSent ? "idle" : "failed";
    if (isSent) this.failures = 0;
    else this.retry = setTimeout(() => this.send(), FIRST_RETRY_MS * 2 ** this.failures++);
    this.announce();
  }

  /** The session may go on elsewhere, and a late try must not replace what is sent from there. */
  dropUnfinished(): void {
    if (this.latest?.status === "unfinished") this.latest = undefined;
  }

  private async deliverToAll(log: SessionLog): Promise<boolean> {
    const results = await Promise.allSettled(
      senders.map(async (sender) => {
        if (this.delivered.get(sender) !== log) await deliver(sender, structuredClone(log));
        this.delivered.set(sender, log);
      }),
    );
    const failed = results.filter((result) => result.status === "rejected");
    for (const { reason } of failed) console.warn("The log was not sent:", reason);
    this.isRefused = failed.some(({ reason }) => reason instanceof Refusal);
    return failed.length === 0;
  }
}

async function deliver(sender: Sender, log: SessionLog): Promise<void> {
  const silence = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error("No answer.")));
  const result = await Promise.race([sender(log), silence]);
  // A hook that only returns its fetch has not looked at the answer.
  if (result instanceof Response && !result.ok) throw errorFor(result);
}

/** Only a finished log, since DataPipe takes each name once and counts each file as a session. */
async function sendToDataPipe(log: SessionLog, experimentID: string, url = DATA_PIPE_URL): Promise<void> {
  if (log.status === "unfinished") return;
  // Its default check asks for this field, and its Psych-DS metadata for a list of rows.
  const data = JSON.stringify([{ ...log, trial_type: PLUGIN_NAME }]);
  const response = await post(url, { experimentID, filename: fileName(log), data });
  if (response.ok) return;
  const { error } = await response.json().catch(() => ({}));
  // The name is this session's alone, so an earlier try got through. The code may begin with OSF_.
  if (!String(error).endsWith("FILE_EXISTS")) throw errorFor(response, error);
}

function post(address: string, body: object): Promise<Response> {
  return fetch(address, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
}

function errorFor({ status }: Response, reason = ""): Error {
  const message = `The server answered ${status}. ${reason}`;
  return status < 500 && !TRY_LATER.includes(status) ? new Refusal(message) : new Error(message);
}
