// The order of the screens. Each function shows one, and goes on to the next that its answer leads to.

import { presentTrial } from "../plugin/trial-element.js";
import type { SessionLog } from "../protocol/log.js";
import { fill } from "../protocol/texts.js";
import {
  dropFromAddress,
  droppedParticipant,
  isLeftBehind,
  keepInAddress,
  readAddress,
  tieToTurn,
  untieFromTurn,
} from "./address.js";
import { joinJatos, leaveJatos } from "./jatos.js";
import { findSenders } from "./outbox.js";
import { newLog, Recorder } from "./recorder.js";
import { askForId, choose, clearFooter, type IdLine, showEnd, showFooter, stageFor } from "./screens.js";
import { Seat, seatedSession, vacateSeat, whenSeatIsTaken } from "./seat.js";
import { askToKeepStorage, isOwn, keyFor, storedLogs } from "./store.js";
import { study, texts } from "./study.js";

const FEEDBACK_MS = 1000;

interface Session {
  readonly key: string;
  readonly log: SessionLog;
}

let hostParameters: Record<string, string>;
/** What this page holds of a session. The seat is taken first, and the recorder follows when the log has been read. */
let running: { seat?: Seat; recorder?: Recorder } = {};

export async function runStudy(): Promise<void> {
  await findSenders();
  hostParameters = await joinJatos();
  addEventListener("beforeunload", (event) => running.recorder?.isAtRisk && event.preventDefault());
  addEventListener("pagehide", ({ persisted }) => persisted && leaveSession());
  whenSeatIsTaken(followSeat);

  const previous = droppedParticipant();
  if (previous !== undefined) return signIn({ previous });
  if (isLeftBehind()) return giveWay();
  const participant = currentParticipant();
  return participant === undefined ? handOver() : greet(participant);
}

function handOver(): Promise<void> {
  vacateSeat();
  return signIn({ previous: currentParticipant() });
}

async function signIn({ mistyped, previous }: { mistyped?: string; previous?: string | undefined }): Promise<void> {
  leaveSession();
  if (previous !== undefined) dropFromAddress(previous);
  untieFromTurn();
  const participant = await askForId(mistyped);
  // Whoever types an ID is the next participant, whichever ID it is.
  new Seat();
  keepInAddress(participant, previous !== undefined && previous !== participant);
  return greet(participant);
}

/** An unfinished session can only go on, so that no second one hides it. */
async function greet(participant: string): Promise<void> {
  leaveSession();
  const { last, hasAny } = await findSessions(participant);
  if (last?.log.session !== seatedSession()) vacateSeat();
  tieToTurn();
  let isNew = last === undefined;
  if (hasAny) {
    const isFinished = last !== undefined && last.log.status !== "unfinished";
    const text = !last ? texts.otherVersion : isFinished ? texts.finished : texts.resume;
    // A run of JATOS holds one log, which a second session would replace.
    const others = study.jatos ? [] : [texts.newSession, ...(isFinished ? [fill(texts.again, { participant })] : [])];
    const choice = await choose(texts.title, fill(text, { participant }), [texts.continue, ...others]);
    if (choice === 1) return handOver();
    if (choice === 2) isNew = true;
  }
  if (isNew) {
    const id = { participant, label: texts.changeId };
    const choice = await choose(texts.title, texts.instructions, [texts.continue], id);
    if (choice > 0) return signIn({ mistyped: participant });
  }
  // Another tab may have begun a session while those screens were shown.
  if ((await findSessions(participant)).last?.key !== last?.key) return greet(participant);
  if (last && !isNew) return openSession(last);
  const log = newLog(participant, readAddress(hostParameters).parameters);
  return openSession({ key: keyFor(log.session), log });
}

async function openSession({ key, log }: Session): Promise<void> {
  // A finished session never gets the seat back from a later participant.
  const maySit = log.status === "unfinished" || log.session === seatedSession();
  const seat = new Seat(maySit ? log.session : undefined);
  running.seat = seat;
  tieToTurn();
  // Another tab may have added to the log until it lost the seat.
  const latest = (await storedLogs()).find((stored) => stored.key === key)?.log ?? log;
  if (seat.isLost) return;
  const recorder = new Recorder(key, latest, seat);
  running.recorder = recorder;
  // Firefox would put the question to the participant. There the page of logs asks the researcher.
  if (!navigator.userAgent.includes("Firefox")) askToKeepStorage();
  showFooter(recorder);
  return takeTrials(recorder, seat);
}

async function takeTrials(recorder: Recorder, seat: Seat): Promise<void> {
  for (let next = recorder.next; typeof next !== "string"; next = recorder.next) {
    const { attempt, task, number } = next;
    const heading = task.practice
      ? fill(texts.practice, { number, count: study.practice.length })
      : fill(texts.problem, { number, count: study.problems.length });
    const text = attempt > 1 ? fill(texts.attempt, { attempt, attempts: task.attempts }) : "";
    if ((await choose(heading, text, [texts.start], idLineOf(recorder))) > 0) {
      const { participant, trials } = recorder.log;
      return trials.length === 0 ? signIn({ mistyped: participant }) : handOver();
    }
    const presentation = { ...study, prompt: texts.prompt, feedbackMs: FEEDBACK_MS };
    await presentTrial(stageFor(heading), recorder.createTrial(next), presentation);
    if (seat.isLost) return;
  }
  return end(recorder);
}

/** The last page has no way on until the log is out. */
async function end(recorder: Recorder): Promise<void> {
  const { jatos, completionUrl } = study;
  if (!jatos && !completionUrl) {
    await showEnd(recorder, texts.nextParticipant, () => !recorder.isAtRisk);
    return handOver();
  }
  await showEnd(recorder, texts.completion, () => recorder.isHandedIn, jatos ? undefined : completionUrl);
  void choose(texts.title, texts.sending, []);
  if (!jatos) return;
  await leaveJatos().catch(async () => {
    await choose(texts.title, texts.endFailed, [texts.retry]);
    location.reload();
  });
}

async function followSeat(): Promise<void> {
  if (running.seat?.isLost) return giveWay();
  if (!isLeftBehind()) return;
  // A link that was opened ahead, for someone who has not begun, stays ready.
  const { hasAny } = await findSessions(currentParticipant());
  return hasAny ? giveWay() : tieToTurn();
}

/** The screen or trial that this replaces never resolves, so its function stops there. */
async function giveWay(): Promise<void> {
  const participant = currentParticipant();
  const isAnotherPerson = isLeftBehind() && !study.jatos;
  if (participant === undefined || isAnotherPerson) return signIn({ previous: participant });
  leaveSession();
  await choose(texts.title, texts.otherTab, [texts.continueHere]);
  return greet(participant);
}

function leaveSession(): void {
  running.recorder?.outbox.dropUnfinished();
  running = {};
  clearFooter();
}

/** `last` is the session to go on with. `hasAny` also counts those of another version of the study. */
async function findSessions(participant: string | undefined): Promise<{ last: Session | undefined; hasAny: boolean }> {
  // JATOS gives one worker ID to many runs.
  const run = readAddress(hostParameters).parameters.jatos_result_id;
  const all = (await storedLogs())
    .filter(isOwn)
    .flatMap(({ key, log }) => (log ? { key, log } : []))
    .filter(({ log }) => log.participant === participant && log.parameters?.jatos_result_id === run);
  const sessions = all.filter(({ log }) => log.fingerprint === study.fingerprint);
  const seated = sessions.find(({ log }) => log.session === seatedSession());
  const unfinished = sessions.findLast(({ log }) => log.status === "unfinished");
  return { last: seated ?? unfinished ?? sessions.at(-1), hasAny: all.length > 0 };
}

/** Before the first trial the ID can be corrected. After it the computer can be handed over, if the log is stored. */
function idLineOf({ log: { participant, trials }, hasStoreFailed }: Recorder): IdLine | undefined {
  if (trials.length === 0) return { participant, label: texts.changeId };
  return study.jatos || hasStoreFailed ? undefined : { participant, label: texts.nextParticipant };
}

function currentParticipant(): string | undefined {
  return readAddress(hostParameters).participant ?? hostParameters.jatos_worker_id;
}
