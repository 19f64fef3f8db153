// What the page's address says: who takes part, and whatever else the lab's link carries.

import { type Fields, fieldsOf, findField, ID_FIELDS } from "../protocol/raw-data.js";
import { currentTurn } from "./seat.js";

/** Also where `?data` was added to an address that had a query or a `#` already. */
export function asksForData(): boolean {
  return /[?&#]data(?=$|[&#])/.test(location.search + location.hash);
}

/** The query overrides the part after `#`, and both override the parameters that a host passes on. */
export function readAddress(fromHost: Fields = {}): { participant: string | undefined; parameters: Fields } {
  const sources = [location.search.slice(1), location.hash.slice(1), fromHost].map((part) => [
    ...new URLSearchParams(part),
  ]);
  const id = sources.map((entries) => findField(entries, ID_FIELDS)).find(Boolean);
  return { participant: id?.value, parameters: fieldsOf(sources.reverse().flat(), id?.name) };
}

/**
 * So that a reload needs no typing. What else a personal link carried, such as a condition, belongs to its ID, and
 * does not pass to another person.
 */
export function keepInAddress(participant: string, isAnotherPerson: boolean): void {
  const isPersonal = isPersonalLink();
  const query = new URLSearchParams(isPersonal && isAnotherPerson ? {} : readAddress().parameters);
  query.set("participant", participant);
  history.replaceState({ isPersonal: isPersonal && !isAnotherPerson }, "", `?${query}`);
}

/** So that a reload asks for an ID again, and does not hand the next person the session of the last. */
export function dropFromAddress(previous: string): void {
  const query = new URLSearchParams(readAddress().parameters);
  history.replaceState({ isPersonal: isPersonalLink(), previous }, "", `?${query}`);
}

/** Whose ID was dropped from the address, until another takes its place. */
export function droppedParticipant(): string | undefined {
  return history.state?.previous;
}

/** Makes this entry of the tab's history good for the current turn alone. */
export function tieToTurn(): void {
  history.replaceState({ ...history.state, turn: currentTurn() ?? "" }, "");
}

export function untieFromTurn(): void {
  history.replaceState({ ...history.state, turn: undefined }, "");
}

/** Whether this page was left behind by an earlier participant, in another tab or in the history of this one. */
export function isLeftBehind(): boolean {
  const [then, now] = [history.state?.turn, currentTurn()];
  return then !== undefined && now !== undefined && then !== now;
}

function isPersonalLink(): boolean {
  return history.state?.isPersonal ?? readAddress().participant !== undefined;
}
