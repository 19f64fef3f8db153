import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import type { z } from "zod";
import { attempt, HanoiError } from "../../engine/core/error.js";
import { counted, quote } from "../../engine/core/words.js";
import { optionNamed } from "../../engine/notation/options.js";
import { isObject } from "../../engine/notation/text.js";
import { type Protocol, problemSchema, protocolSchema, textsSchema } from "./protocol-schema.js";
import { tryJson } from "./raw-data.js";

const MOST_FAULTS_SHOWN = 20;
const LINE_END = /\r\n?|\n/;

/** A protocol of the right shape. A bare list of problems, or a problem on each line, is one too. */
export function readProtocol(text: string): Protocol {
  const value = parseDocument(text);
  const listed = isObject(value) && "optimum" in value ? [value] : value;
  const given = Array.isArray(listed) ? { problems: listed } : listed;
  const { data, error } = protocolSchema.safeParse(given);
  if (data) return data;
  const faults = error.issues.flatMap((issue) => describeIssue(issue, given));
  throw faultList(faults, error.issues.every(isPastLimit));
}

/** `Problem 3 ("hard")`. */
export function nameProblem(practice: boolean, index: number, id?: unknown): string {
  const name = typeof id === "string" || typeof id === "number" ? ` (${quote(id)})` : "";
  return `${practice ? "Practice problem" : "Problem"} ${index + 1}${name}`;
}

/** One error for all that is wrong, so that a protocol is mended in one go. */
export function faultList(faults: readonly string[], isTooLarge: boolean): HanoiError {
  const code = isTooLarge ? "TOO_LARGE" : "BAD_INPUT";
  const distinct = [...new Set(faults)];
  if (distinct.length === 1) return new HanoiError(code, distinct[0]);
  const lines = [`The protocol has ${counted(distinct.length, "fault")}:`, ...distinct.slice(0, MOST_FAULTS_SHOWN)];
  if (distinct.length > MOST_FAULTS_SHOWN) lines.push("…");
  return new HanoiError(code, lines.join("\n  "));
}

/** The value of a JSON file, or the list of the values in a JSON Lines file. */
function parseDocument(text: string): unknown {
  const whole = tryJson(text);
  if (whole !== undefined) return whole;
  const lines = text.split(LINE_END);
  const values = lines.filter((line) => line.trim()).map(tryJson);
  if (values[0] === undefined) throw new HanoiError("BAD_INPUT", whyNotJson(text));
  const line = lines.findIndex((line) => line.trim() && tryJson(line) === undefined) + 1;
  if (line === 0) return values;
  throw new HanoiError("BAD_INPUT", `Line ${line} is not JSON; give one whole problem on each line.`);
}

/** V8 does not always say where. */
function whyNotJson(text: string): string {
  if (text.trim() === "") return "The file is empty.";
  let advice = "The JSON stops too early; the file may have been cut off, or lack a closing bracket.";
  const onError = (error: ParseErrorCode, offset: number, length: number, line: number, column: number): never => {
    const end = printParseErrorCode(error) === "UnexpectedEndOfString" ? offset + length : offset;
    if (end < text.trimEnd().length) {
      advice = `This is not JSON at line ${line + 1}, column ${column + 1}; check for a missing or extra comma, a comment, or quotes other than ".`;
    }
    throw new SyntaxError("The first fault is enough.");
  };
  attempt(() => visit(text, { onError }, { disallowComments: true }));
  return advice;
}

function isPastLimit({ code, path }: z.core.$ZodIssue): boolean {
  return code === "too_big" && ["discs", "practice", "problems"].includes(String(path.at(-1)));
}

function describeIssue(issue: z.core.$ZodIssue, protocol: unknown): string[] {
  const example = '{"from": "AAB", "to": "BBA"}';
  if (!isObject(protocol)) return [`The protocol must be an object, as in {"problems": [${example}]}.`];
  const [first, second, third] = issue.path;
  const describeIn = (owner: string, { shape }: z.ZodObject, values: object, field: PropertyKey): string[] =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => `${owner}, field ${quote(key)}: There is no such field; ${suggestField(key, shape)}.`)
      : [`${owner}, field ${quote(field)}: ${describeValue(Reflect.get(values, field), shape[String(field)])}.`];

  if (first === "texts" && isObject(protocol.texts))
    return describeIn("The texts", textsSchema, protocol.texts, second);
  if ((first !== "practice" && first !== "problems") || typeof second !== "number") {
    return describeIn("The protocol", protocolSchema, protocol, first);
  }
  const problem = (protocol[first] as unknown[])[second];
  if (!isObject(problem)) return [`${nameProblem(first === "practice", second)} must be an object, as in ${example}.`];
  return describeIn(nameProblem(first === "practice", second, problem.id), problemSchema, problem, third);
}

function suggestField(typed: string, shape: z.ZodRawShape): string {
  const fields = Object.keys(shape);
  const alike = optionNamed(typed, fields);
  return alike ? `write "${alike}"` : `the fields are ${fields.join(", ")}`;
}

function describeValue(given: unknown, schema: z.ZodOptional<z.ZodType>): string {
  const unquoted = typeof given === "string" ? tryJson(given) : undefined;
  if (unquoted !== undefined && schema.safeParse(unquoted).success) {
    return `${quote(given)} is text; write it without the quotes`;
  }
  const found = given === undefined ? "It is missing" : `Cannot use ${showValue(given)}`;
  return `${found}; it must be ${schema.description ?? schema.unwrap().description}`;
}

function showValue(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "this list" : "this object";
  return typeof value === "string" ? quote(value) : String(value);
}
