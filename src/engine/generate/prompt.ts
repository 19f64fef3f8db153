import { colorName, describeRules } from "../core/describe-rules.js";
import { HanoiError } from "../core/error.js";
import { type Move, pegLetter } from "../core/move.js";
import { type Goal, hasColorChoice, type Puzzle, takesEitherFace } from "../core/puzzle.js";
import { hasUnitCosts } from "../core/rules.js";
import { FACE_NAMES, pieceLabel, type State, stackFace } from "../core/state.js";
import { counted, oneOf, quote } from "../core/words.js";
import { checkLimit } from "../notation/count.js";

/** How a prompt names the pegs, and in what form it asks for the moves. */
export interface PromptStyle {
  readonly naming: "named" | "numbered";
  readonly pegName: (peg: number) => string;
  /** Goes into the row, so that grading need not infer it. */
  readonly pegBase?: 0;
  readonly instruction: (piece: string) => string;
  /** An answer that follows the instruction. */
  readonly answer: (moves: Iterable<Move>, piece: string) => string;
  readonly move: (move: Move, piece: string) => string;
  /** The same two for a row that asks for one move. */
  readonly stepInstruction: (piece: string) => string;
  readonly stepAnswer: (move: Move, piece: string) => string;
}

const sentenceForm = (piece: string): string =>
  `between <answer> and </answer>, in the form "Move ${piece} [number] from [peg letter] to [peg letter]".`;
const sentence = ({ disc, from, to }: Move, piece: string): string =>
  `Move ${piece} ${disc} from ${pegLetter(from)} to ${pegLetter(to)}`;
const triple = ({ disc, from, to }: Move): string => `[${disc}, ${from}, ${to}]`;

export const PROMPT_STYLES: Readonly<Record<"sentences" | "triples", PromptStyle>> = {
  sentences: {
    naming: "named",
    pegName: pegLetter,
    instruction: (piece) => `Write every move, one a line, ${sentenceForm(piece)}`,
    answer: (moves, piece) =>
      `<answer>\n${Array.from(moves, (move) => `${sentence(move, piece)}\n`).join("")}</answer>`,
    move: sentence,
    stepInstruction: (piece) => `Write only that move ${sentenceForm(piece)}`,
    stepAnswer: (move, piece) => `<answer>${sentence(move, piece)}</answer>`,
  },
  triples: {
    naming: "numbered",
    pegName: String,
    pegBase: 0,
    instruction: (piece) =>
      `End your answer with the whole list of moves, leaving none out, in the form moves = [[${piece} number, from peg, to peg], ...]`,
    answer: (moves) => `moves = [${Array.from(moves, triple).join(", ")}]`,
    move: triple,
    stepInstruction: (piece) =>
      `End your answer with that move, in the form move = [${piece} number, from peg, to peg]`,
    stepAnswer: (move) => `move = ${triple(move)}`,
  },
};

/** The puzzle in plain words, whole and in parts. It holds nothing of the optimum. With `previousMove`, it asks for one move. */
export function promptParts(
  { rules, start, goal }: Puzzle,
  style: PromptStyle,
  previousMove?: string,
): Record<"rules" | "start" | "goal" | "prompt", string> {
  const piece = rules.pieceName;
  const parts = {
    rules: `- ${describeRules(rules, style.pegName).join("\n- ")}`,
    start: stateInWords(start, piece, style.pegName),
    goal: goalInWords(goal, piece, style.pegName),
  };
  const sizes = rules.hasSizes ? "; a higher number is a larger disc" : "";
  const letters = [...new Set(start.inventory?.flatMap(({ color }) => color ?? []))].sort();
  const colors = letters.map((letter) => `${letter} for ${colorName(letter)}`).join(", ");
  const aim = hasUnitCosts(rules) ? "in as few moves as possible" : "at the least total cost";
  const paragraphs = [
    `Solve this ${rules.title} puzzle. There are ${rules.pegs} pegs, ${style.naming} ${style.pegName(0)} to ${style.pegName(rules.pegs - 1)}, and ${counted(start.discs, `numbered ${piece}`)}${sizes}.${colors && ` The letter after a number is the colour: ${colors}.`}`,
    `Rules:\n${parts.rules}`,
    `Start (each peg from bottom to top):\n${parts.start}`,
    `Goal (each peg from bottom to top${takesEitherFace(rules, goal) ? ", with either side up" : ""}):\n${parts.goal}`,
    previousMove === undefined
      ? `Reach the goal ${aim}. ${style.instruction(piece)}`
      : `Previous move: ${previousMove}\n\nChoose the next move, so as to reach the goal ${aim}. ${style.stepInstruction(piece)}`,
  ];
  return { ...parts, prompt: paragraphs.join("\n\n") };
}

function goalInWords({ target, towerOn }: Goal, piece: string, pegName: PromptStyle["pegName"]): string {
  if (!towerOn) return stateInWords(target, piece, pegName);
  const order = hasColorChoice(target) ? ", with those of one size in any order" : "";
  const place =
    towerOn.length > 1
      ? `Any one of pegs ${towerOn.map((peg) => pegName(peg)).join(", ")}`
      : `Peg ${pegName(towerOn[0])}`;
  return `${place}: ${stackInWords(target, target.places[0], piece)}${order}\nEvery other peg: empty`;
}

function stateInWords(state: State, piece: string, pegName: PromptStyle["pegName"]): string {
  const lines = state.pieces().map((stack, peg) => `Peg ${pegName(peg)}: ${stackInWords(state, peg, piece, stack)}`);
  return lines.join("\n");
}

function stackInWords(state: State, peg: number, piece: string, stack = state.pieces()[peg]): string {
  if (stack.length === 0) return "empty";
  const face = stackFace(state, peg);
  const side = face === undefined ? "" : ` (${FACE_NAMES[face]} side up)`;
  return `${piece}${stack.length > 1 ? "s" : ""} ${stack.map(pieceLabel).join(", ")}${side}`;
}

// A user's own prompt. Only double braces are special, since prompts use single ones for JSON and \boxed{}.

const PLACEHOLDERS = [
  ...["discs", "pegs", "from", "to", "fromStacks", "toStacks"],
  ...["rules", "start", "goal", "prompt", "optimum", "id", "previousMove"],
] as const;

type Placeholder = (typeof PLACEHOLDERS)[number];

export type Template = (values: Readonly<Record<Placeholder, string | number>>) => string;

/** Of the prompts that are held in memory at once. */
export const MOST_CHARACTERS = 2 ** 28;

export function parseTemplate(typed: unknown): Template {
  if (typeof typed !== "string") throw new HanoiError("BAD_INPUT", "The prompt is not text; give a template as text.");
  const text = typed.replace(/\r\n?/g, "\n").trimEnd();
  // Names stand at the odd indexes.
  const parts = text.split(/\{\{ *(\w+) *\}\}/);
  const choices = oneOf(PLACEHOLDERS.map((name) => `{{${name}}}`));
  if (parts.length === 1) {
    throw new HanoiError("BAD_INPUT", `The prompt has no placeholder in double braces; use ${choices}.`);
  }
  const unknown = parts.findIndex((part, index) => index % 2 === 1 && !PLACEHOLDERS.includes(part as Placeholder));
  if (unknown >= 0) {
    const line = parts.slice(0, unknown).join("").split("\n").length;
    throw new HanoiError(
      "BAD_INPUT",
      `Line ${line} of the prompt has the unknown placeholder ${quote(`{{${parts[unknown]}}}`)}; use ${choices}.`,
      { line },
    );
  }
  return (values) => {
    const filled = parts.map((part, index) => (index % 2 === 1 ? String(values[part as Placeholder]) : part));
    const characters = filled.reduce((sum, part) => sum + part.length, 0);
    checkLimit(characters, MOST_CHARACTERS, "character", "a prompt");
    return filled.join("");
  };
}
