// The shapes in which the clients of language models save a reply, as their own types declare them.

import { isObject } from "../../engine/notation/text.js";
import { type JsonObject, valueAt } from "./path.js";

export interface ReplyShape {
  readonly matches: (reply: JsonObject) => boolean;
  /** Paths to text, its parts, messages, or another of these shapes. The first that holds a value counts. */
  readonly content: readonly string[];
  /** The state of a request that the server did not serve. */
  readonly outage?: (reply: JsonObject) => unknown;
}

/** Where servers say why they stopped, and what they counted. These may also stand beside bare text. */
export const REPORT_PATHS = {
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

export const AT_LENGTH_LIMIT = /(^|\.)(length|max_(output_)?tokens|model_context_window_exceeded|continuation)$/i;
/** The server failed partway, as OpenRouter and Anthropic say it. */
export const AT_SERVER_FAULT = /^(error|server_timeout)$/;

const ASSISTANT = /^(assistant|model|ai|gpt|AIMessage(Chunk)?)$/i;

/** The first that matches is taken. */
export const REPLY_SHAPES: readonly ReplyShape[] = [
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

export function isAssistant(message: JsonObject): boolean {
  return ASSISTANT.test(String(speakerOf(message)));
}

/** As OpenAI, ShareGPT and LangChain name it. */
export function speakerOf(message: JsonObject): unknown {
  if ("lc" in message) return valueAt(message, "id.-1");
  if ("response_metadata" in message) return message.role ?? message.type ?? "ai";
  if ("content" in message || "data" in message) return message.role ?? message.type;
  return "value" in message ? message.from : message.role;
}

/** Whether this is a piece of a message: text, thinking or the call of a tool. */
export function isPart(item: JsonObject): boolean {
  if (isMove(item)) return false;
  if (typeof item.type === "string") return /text|thinking|reasoning|refusal|tool|call/.test(item.type);
  // Google's parts have no type.
  const isText = /^text(,thoughtSignature)?$/.test(Object.keys(item).join());
  return isText || item.thought === true || "functionCall" in item || "function_call" in item;
}

/** Thinking and the calls of tools are no part of the answer. */
export function partText(part: unknown): string {
  if (!isObject(part)) return typeof part === "string" ? part : "";
  const isAnswer = !part.thought && /^(output_)?text$/.test(String(part.type ?? "text"));
  return isAnswer && typeof part.text === "string" ? part.text : "";
}

export function isMove(item: JsonObject): boolean {
  return "move" in item || ("from" in item && "to" in item);
}
