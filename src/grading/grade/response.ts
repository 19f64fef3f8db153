// The shapes in which the clients of language models save a reply, as their own types declare them.

import { HanoiError } from "../../engine/core/error.js";
import { quote } from "../../engine/core/words.js";
import { isObject } from "../../engine/notation/text.js";
import { child, fieldNames, type JsonObject, valueAt, valuesAlong } from "./path.js";

interface ReplyShape {
  readonly matches: (reply: JsonObject) => boolean;
  /** Paths to text, its parts, messages, or another of these shapes. The first that holds a value counts. */
  readonly content: readonly string[];
  /** The state of a request that the server did not serve. */
  readonly outage?: (reply: JsonObject) => unknown;
}

/** Where servers say why they stopped, and what they counted. These may also stand beside bare text. */
const REPORT_PATHS = {
  stop: [
    ...["choices.0.finish_reason", "finish_reason", "incomplete_details.reason", "done_reason"],
    ...["candidates.0.finishReason", "candidates.0.finish_reason", "finishReason", "stop_reason", "stopReason"],
  ],
  tokens: [
    ...["usage.completion_tokens", "completion_tokens", "eval_count", "usage_metadata.output_tokens"],
    ...["usage.output_tokens", "output_tokens", "outputTokens"],
  ],
  reasoning: [
    ...["usage.completion_tokens_details.reasoning_tokens", "usage.output_tokens_details.reasoning_tokens"],
    ...["usage_metadata.output_token_details.reasoning", "usage.output_tokens_details.thinking_tokens"],
    ...["reasoning_tokens", "reasoningTokens"],
  ],
  /** Google counts the answer and the thoughts apart. */
  answer: ["usageMetadata.candidatesTokenCount", "usage_metadata.candidates_token_count"],
  thoughts: ["usageMetadata.thoughtsTokenCount", "usage_metadata.thoughts_token_count"],
};

const AT_LENGTH_LIMIT = /(^|\.)(length|max_(output_)?tokens|model_context_window_exceeded|continuation)$/i;
/** The server failed partway, as OpenRouter and Anthropic say it. */
const AT_SERVER_FAULT = /^(error|server_timeout)$/;

const ASSISTANT = /^(assistant|model|ai|gpt|AIMessage(Chunk)?)$/i;

/** The first that matches is taken. */
const REPLY_SHAPES: readonly ReplyShape[] = [
  {
    // OpenAI's Chat Completions and Completions, and the many servers that copy them
    matches: (reply) => Array.isArray(reply.choices),
    content: ["choices.0.message.content", "choices.0.text"],
  },
  {
    // OpenAI's Responses
    matches: (reply) =>
      Array.isArray(reply.output) && reply.output.every((item) => isObject(item) && ("type" in item || "role" in item)),
    content: ["output"],
    outage: ({ status }) => ["failed", "cancelled", "queued", "in_progress"].find((state) => state === status),
  },
  {
    // The response in a line of an OpenAI batch
    matches: (reply) => "status_code" in reply && "body" in reply,
    content: ["body"],
    outage: ({ status_code }) => Number(status_code) >= 400 && `status ${status_code}`,
  },
  {
    // The result in a line of an Anthropic batch
    matches: ({ type }) => ["succeeded", "errored", "canceled", "expired"].includes(type as string),
    content: ["message"],
    outage: ({ type }) => type !== "succeeded" && type,
  },
  {
    // Google, in the spellings of JavaScript and Python. A blocked prompt gets no candidates.
    matches: (reply) => ["candidates", "promptFeedback", "prompt_feedback"].some((name) => name in reply),
    content: ["candidates.0.content.parts"],
  },
  {
    // Ollama's chat and generate
    matches: (reply) => "done" in reply && ("done_reason" in reply || "response" in reply),
    content: ["message.content", "response"],
  },
  {
    // A message of LangChain, bare or as dumpd and messages_to_dict wrap it. Its metadata has the provider's fields.
    matches: (reply) => isAssistant(reply) && ["response_metadata", "kwargs", "data"].some((name) => name in reply),
    content: ["content", "kwargs.content", "data.content"],
  },
  {
    // Anthropic's reply, and an assistant's message in any chat
    matches: isAssistant,
    content: ["content", "parts", "value"],
  },
  {
    // A conversation, or one choice of a completion. Bare text here is as likely to be a server's complaint.
    matches: (reply) => isObject(reply.message ?? reply.output) || Array.isArray(reply.messages),
    content: ["message", "output", "messages"],
  },
];

function isAssistant(message: JsonObject): boolean {
  return ASSISTANT.test(String(speakerOf(message)));
}

/** As OpenAI, ShareGPT and LangChain name it. */
function speakerOf(message: JsonObject): unknown {
  if ("lc" in message) return valueAt(message, "id.-1");
  if ("response_metadata" in message) return message.role ?? message.type ?? "ai";
  if ("content" in message || "data" in message) return message.role ?? message.type;
  return "value" in message ? message.from : message.role;
}

/** Whether this is a piece of a message: text, thinking or the call of a tool. */
function isPart(item: JsonObject): boolean {
  if (isMove(item)) return false;
  if (typeof item.type === "string") return /text|thinking|reasoning|refusal|tool|call/.test(item.type);
  // Google's parts have no type.
  const isText = /^text(,thoughtSignature)?$/.test(Object.keys(item).join());
  return isText || item.thought === true || "functionCall" in item || "function_call" in item;
}

/** Thinking and the calls of tools are no part of the answer. */
function partText(part: unknown): string {
  if (!isObject(part)) return typeof part === "string" ? part : "";
  const isAnswer = !part.thought && /^(output_)?text$/.test(String(part.type ?? "text"));
  return isAnswer && typeof part.text === "string" ? part.text : "";
}

function isMove(item: JsonObject): boolean {
  return "move" in item || ("from" in item && "to" in item);
}

// The answer in a row, and what the model's server says about it.

/** The reply's own counts, where it has them. */
export interface TokenCounts {
  /** All that the model wrote, reasoning included. */
  readonly outputTokens?: number;
  readonly reasoningTokens?: number;
}

export interface ResponseText {
  readonly text: string;
  /** The model's server says that it stopped at a limit of length. */
  readonly isCutOff: boolean;
  readonly tokens?: TokenCounts;
  /** For a list of objects, which is an answer only if they are moves: the fault if they are not. */
  readonly unlessMoves?: string | undefined;
}

interface Content extends Pick<ResponseText, "text" | "unlessMoves"> {
  /** The values around the text, outermost first. */
  readonly around: readonly unknown[];
}

const MOVE_LISTS = ["solution", "steps", "plan", "answer"] as const;
/** Where the paths to a stop or a count begin. Most rows have none of these, and are spared the search. */
const REPORT_FIELDS = new Set(Object.values(REPORT_PATHS).flatMap((paths) => paths.map((path) => path.split(".")[0])));
const SAY_WHERE = "say where the answer is with --response-field.";

/** Throws if the row has no answer for a reason that is not the model's. */
export function findResponse(row: JsonObject, path: string): ResponseText {
  const along = valuesAlong(row, path);
  const value = along.at(-1);
  if (typeof value !== "string") refuseOutage(along.filter(isObject), value == null);
  const { text, unlessMoves, around } = value === undefined ? emptyReply(row, along, path) : contentOf(value);
  // The reason for stopping and the counts stand beside the text, or further out.
  const holders: JsonObject[] = [];
  for (const holder of along.concat(around).filter(isObject)) {
    holders.push(holder);
    if (isObject(holder.response_metadata)) holders.push(holder.response_metadata);
  }
  refuseOutage(holders, text === "" && value !== "");
  const reports = holders.filter((holder) => Object.keys(holder).some((name) => REPORT_FIELDS.has(name)));
  if (reports.length === 0) return { text, unlessMoves, isCutOff: false };
  const stops = valuesIn(reports, REPORT_PATHS.stop).map(String);
  const fault = stops.find((stop) => AT_SERVER_FAULT.test(stop));
  if (fault) throw outage(fault);
  return {
    text,
    unlessMoves,
    isCutOff: stops.some((stop) => AT_LENGTH_LIMIT.test(stop)),
    tokens: tokenCounts(reports),
  };
}

/** A path into a reply leads nowhere if the model wrote no text. */
function emptyReply(row: JsonObject, along: readonly unknown[], path: string): Content {
  // A row that lacks a field of its own is no reply, though it may hold the messages of its prompt.
  const reply = along.length > 2 ? along.findLast(shapeOf) : undefined;
  const content = replyContent(reply, []);
  if (content?.text === "") return content;
  throw new HanoiError("BAD_INPUT", `The row has no field ${quote(path, 100)}, only ${fieldNames(row)}; ${SAY_WHERE}`);
}

function contentOf(value: unknown, around: readonly unknown[] = []): Content {
  if (value == null || typeof value === "string") return { text: value ?? "", around };
  if (typeof value !== "object")
    throw new HanoiError("BAD_INPUT", `The response is ${value}; give the answer as text.`);
  if (isObject(value) && holdsMoves(value)) return { text: asJson(value), around };
  const content = replyContent(value, around);
  if (content) return content;
  // A batch of one conversation is a list in a list.
  const items = [value].flat(2);
  const objects = items.filter(isObject);
  const message = objects.findLast(isAssistant);
  if (message) return contentOf(message, around);
  if (objects.some((item) => typeof speakerOf(item) === "string" && !isPart(item))) {
    throw new HanoiError("BAD_INPUT", "None of the response's messages is the assistant's; give the answer as text.");
  }
  const isInReply = around.length > 0 && Array.isArray(value);
  // A part may end in the middle of a move, so nothing goes between two.
  if (isInReply || objects.some(isPart)) return { text: items.map(partText).join(""), around };
  const fault = (what: string): string =>
    `The response is ${what} with ${fieldNames(objects[0])}, and no message or moves; ${SAY_WHERE}`;
  if (!isObject(value)) return { text: asJson(value), unlessMoves: objects[0] && fault("a list of objects"), around };
  refuseOutage([value], true);
  throw new HanoiError("BAD_INPUT", fault("an object"));
}

function replyContent(reply: unknown, around: readonly unknown[]): Content | undefined {
  const paths = shapeOf(reply)?.content.map((path) => valuesAlong(reply, path));
  const along = paths?.find((values) => values.at(-1) != null) ?? [reply, null];
  return paths && contentOf(along.at(-1), [...around, ...along]);
}

function shapeOf(value: unknown): ReplyShape | undefined {
  return isObject(value) ? REPLY_SHAPES.find(({ matches }) => matches(value)) : undefined;
}

/** Beside an answer, a field `error` may be anyone's remark on it. */
function refuseOutage(holders: readonly JsonObject[], lacksText: boolean): void {
  for (const holder of holders) {
    const state = shapeOf(holder)?.outage?.(holder);
    const cause = state || lacksText ? valueAt(holder.error, "message") || holder.error || state : undefined;
    if (cause) throw outage(typeof cause === "string" ? cause : asJson(cause));
  }
}

function outage(cause: string): HanoiError {
  return new HanoiError("BAD_INPUT", `The request to the model failed with ${quote(cause, 200)}; send it again.`);
}

function tokenCounts(holders: readonly JsonObject[]): TokenCounts {
  const count = (paths: readonly string[]): number | undefined =>
    valuesIn(holders, paths)
      .filter((value) => /^\d+$/.test(String(value)))
      .map(Number)[0];
  const answer = count(REPORT_PATHS.answer);
  const thoughts = count(REPORT_PATHS.thoughts);
  const outputTokens = count(REPORT_PATHS.tokens) ?? (thoughts === undefined ? answer : (answer ?? 0) + thoughts);
  const reasoningTokens = count(REPORT_PATHS.reasoning) ?? thoughts;
  return {
    ...(outputTokens !== undefined && { outputTokens }),
    ...(reasoningTokens !== undefined && { reasoningTokens }),
  };
}

function valuesIn(holders: readonly JsonObject[], paths: readonly string[]): unknown[] {
  const values = holders.flatMap((holder) => paths.map((path) => path.split(".").reduce(child, holder)));
  return values.filter((value) => typeof value === "string" || typeof value === "number");
}

/** A model's structured output. */
function holdsMoves(value: JsonObject): boolean {
  return isMove(value) || "moves" in value || MOVE_LISTS.some((name) => Array.isArray(value[name]));
}

function asJson(response: unknown): string {
  try {
    return JSON.stringify(response);
  } catch {
    throw new HanoiError("BAD_INPUT", "The response cannot be written as JSON; give the answer as text.");
  }
}
