import { z } from "zod";
import type { RulesOptions } from "../../engine/notation/rules.js";
import { RULE_OPTIONS, RULES_NAMES, type RuleOption, type RulesDefinition } from "../../engine/variants/index.js";
import { MOST_DISCS, MOST_PROBLEMS } from "./limits.js";
import { STUDY_TEXTS, type Texts, TRIAL_TEXTS } from "./texts.js";

const DAY_SECONDS = 86_400;
const ORDERS = ["fixed", "shuffled", "per-participant"] as const;

// Each description finishes the sentence "It must be …", which is how a fault is reported.

const state = z.union([z.string(), z.array(z.array(z.int()))]);
const count = z.union([z.int().min(0), z.string().regex(/^\d+$/)]);
const address = z.string().regex(/^(https?:\/\/\S+|[^\s:]+)$/);
const experimentID = z.string().regex(/^[\w-]+$/);

function ruleField(spec: RuleOption): z.ZodType {
  const { name, type, help, example } = spec;
  if (name === "rules") return z.enum(RULES_NAMES).describe(`one of ${help}`);
  if (type === "integer") {
    const range = `${spec.least} to ${spec.most}`;
    return z
      .int()
      .min(spec.least)
      .max(spec.most)
      .describe(help.includes(range) ? help : `${range} (${help})`);
  }
  if (type === "integer-per-peg")
    return z.union([z.string(), z.array(z.int())]).describe(`a list such as [${example}] (${help})`);
  return z.string().describe(`text such as "${example}" (${help})`);
}

const ruleFields = Object.fromEntries(RULE_OPTIONS.map((spec) => [spec.name, ruleField(spec)])) as {
  [Name in keyof RulesOptions]-?: z.ZodType<Exclude<RulesOptions[Name], RulesDefinition>>;
};

/** What the protocol sets for every problem, and a problem may set for itself. */
const settings = {
  ...ruleFields,
  discs: z.int().min(1).max(MOST_DISCS).describe(`a number of discs from 1 to ${MOST_DISCS}`),
  from: state.describe('the start, as in "AAB" or [[3,1],[2],[]]'),
  to: state.describe('the goal, as in "BBA", [[3,1],[2],[]] or "tower"'),
  timeLimit: z
    .number()
    .min(0.001)
    .max(DAY_SECONDS)
    .nullable()
    .describe("the seconds for an attempt, above 0 and up to a day, or null"),
  moveLimit: z.int().min(1).nullable().describe("the most moves in an attempt, from 1, or null"),
  extraMoves: z.int().min(0).nullable().describe("the most moves beyond the minimum, from 0, or null"),
  attempts: z.int().min(1).describe("how often a problem is shown until it is solved, from 1"),
  violationsCountAsMoves: z.boolean().describe("true if an illegal attempt counts as a move, or false"),
  showMinimum: z.boolean().describe("true to show the fewest moves that solve the problem, or false"),
  planning: z
    .union([z.boolean(), z.number().min(0.001).max(DAY_SECONDS)])
    .describe("true to lock the board until the participant is ready, the least seconds for that, or false"),
  colors: z.array(z.string()).min(1).describe('a colour for each ball or size, from 1, as in ["green", "red", "#36c"]'),
  showNumbers: z.boolean().describe("true to show the numbers on the balls or discs, or false"),
  labels: z
    .record(z.string().min(1), z.union([z.string(), z.number(), z.boolean()]))
    .describe('an object of your own texts, numbers or booleans, as in {"block": 1}'),
};

export const problemSchema = z
  .strictObject({
    id: z.union([z.string().min(1), z.int()]).describe("a name for the problem in the data"),
    ...settings,
    minimum: count.describe("the fewest moves that solve it, as a whole number"),
    optimum: count.describe("the minimum as `hanoi generate` writes it"),
    optimality: z.string().describe("text, as `hanoi generate` writes it"),
    prompt: z.string().describe("text, as `hanoi generate` writes it; it is not shown"),
    repeat: z.int().describe("a whole number, as `hanoi generate` writes it; it is added to the ID"),
    solution: z.unknown().describe("as `hanoi generate` writes it; it is not used"),
    pegBase: z.unknown().describe("as `hanoi generate` writes it; it is not used"),
  })
  .partial();

/** A misspelt or translated placeholder would reach the participant as it stands. */
function textLike(english: string): z.ZodString {
  const placeholdersIn = (text: string): string[] => text.match(/\{[^{}]*\}/g) ?? [];
  const known = placeholdersIn(english);
  if (known.length === 0) return z.string().meta({ description: "plain text", default: english });
  return z
    .string()
    .refine((text) => placeholdersIn(text).every((placeholder) => known.includes(placeholder)))
    .meta({ description: `plain text with no placeholder but ${known.join(", ")}`, default: english });
}

const defaultTexts = Object.entries({ ...STUDY_TEXTS, ...TRIAL_TEXTS });
export const textsSchema = z
  .strictObject(
    Object.fromEntries(defaultTexts.map(([name, text]) => [name, textLike(text)])) as Record<keyof Texts, z.ZodString>,
  )
  .partial();

/** What the page of a built study takes over as it stands. */
export const pageSchema = z
  .object({
    showCounters: z.boolean().describe("true to show the moves made and the time left, or false"),
    allowGivingUp: z.boolean().describe("true to show a button that ends an attempt, or false"),
    language: z
      .string()
      .regex(/^[A-Za-z]{2,3}(-[A-Za-z\d]{2,8})*$/)
      .describe('a language tag, as in "de" or "pt-BR"'),
    texts: textsSchema.describe("an object of texts that replace the English ones"),
    saveUrl: address.describe("an http, https or relative address to which each log is posted"),
    dataPipe: z
      .union([experimentID, z.strictObject({ experimentID, url: address.optional() })])
      .describe('the ID of a DataPipe experiment, or {"experimentID": …, "url": …} for a server of your own'),
    jatos: z.boolean().describe("true if the study runs as a component of JATOS, or false"),
    completionUrl: z
      .string()
      .regex(/^https?:\/\/\S+$/)
      .describe("an http or https address that the last page links to"),
  })
  .partial();

const problems = z.array(problemSchema).max(MOST_PROBLEMS);

export const protocolSchema = z
  .strictObject({
    $schema: z.string().describe("the path of this schema, for an editor"),
    version: z.literal(1).describe("1, the only version of the format that this release reads"),
    name: z.string().min(1).describe("a name for the study in the data"),
    description: z.string().describe("text for the reader of this file, such as sources"),
    ...settings,
    practice: problems.describe("a list of up to 10,000 problems, shown first"),
    order: z.enum(ORDERS).describe(`one of ${ORDERS.join(", ")}`),
    seed: z.union([z.string(), z.int()]).describe("text or a whole number that decides a shuffled order"),
    stopAfterFailures: z
      .int()
      .min(1)
      .nullable()
      .describe("how many unsolved problems in a row end the study, from 1, or null"),
  })
  .partial()
  .extend({
    ...pageSchema.shape,
    problems: problems.min(1).describe('a list of 1 to 10,000 problems, as in [{"from": "AAB", "to": "BBA"}]'),
  })
  .meta({ title: "hanoi-kit study protocol" });

export type Protocol = z.infer<typeof protocolSchema>;
export type PageSettings = z.infer<typeof pageSchema>;
export type ProblemEntry = z.infer<typeof problemSchema>;

/** What the package publishes as protocol.schema.json. */
export function protocolJsonSchema(): object {
  return z.toJSONSchema(protocolSchema, { target: "draft-7" });
}
