// A study as a component of JATOS, whose server provides jatos.js.

import type { SessionLog } from "../protocol/log.js";
import { study } from "./study.js";

interface JatosLibrary {
  readonly urlQueryParameters?: Record<string, string>;
  readonly workerId: string;
  readonly studyResultId: string;
  onLoad(callback: () => void): void;
  submitResultData(data: string): PromiseLike<unknown>;
  startNextComponent(data: undefined, onError: (reason: unknown) => void): void;
  endStudyAjax(isSuccessful: boolean): PromiseLike<unknown>;
}

/** Where jatos.js is missing, as when the page is opened as a file, the study runs and every save fails. */
const jatos = study.jatos ? (globalThis as { jatos?: JatosLibrary }).jatos : undefined;

/** The parameters of the link that began the run, which JATOS does not leave in the address. */
export async function joinJatos(): Promise<Record<string, string>> {
  if (!jatos) return {};
  await new Promise<void>((resolve) => jatos.onLoad(resolve));
  return { ...jatos.urlQueryParameters, jatos_worker_id: jatos.workerId, jatos_result_id: jatos.studyResultId };
}

/** It replaces what was submitted before. With its line end, an export of many results is JSON Lines. */
export function sendToJatos(log: SessionLog): PromiseLike<unknown> {
  return library().submitResultData(`${JSON.stringify(log)}\n`);
}

/** Goes on to the next component, or ends the run. It rejects if that fails; jatos.js allows one try for each load. */
export async function leaveJatos(): Promise<void> {
  if (!study.completionUrl) return new Promise((_, reject) => library().startNextComponent(undefined, reject));
  await library().endStudyAjax(true);
  location.href = study.completionUrl;
}

function library(): JatosLibrary {
  if (!jatos) throw new Error("jatos.js did not load.");
  return jatos;
}
