// A command is data: its options, its examples and what it does. This file turns that into commander's calls.

import { type Command, Option } from "commander";
import { HanoiError, kebabCase } from "../engine/core/error.js";
import { oneOf, quote } from "../engine/core/words.js";
import { type OptionGroup, type OptionSpec, readOptions, type Values } from "../engine/notation/options.js";
import { fromPddl, isPddl } from "../engine/notation/pddl.js";
import { valueOrFile } from "./input/files.js";
import { loadRules } from "./input/rules-file.js";

/** `words` are those after the command's name, without the flags. */
type Definition = (command: Command, words: readonly string[]) => void | Promise<void>;

interface CommandSpec<Group> {
  readonly options: Group;
  /** The option that is given without a flag. By default `discs`, if there is one. */
  readonly argument?: keyof Group & string;
  /** Follows the options in the help. */
  readonly notes?: string;
  readonly examples: readonly string[];
  /** Said after the error for one argument too many. */
  readonly excessAdvice?: string;
  readonly run: (flags: Values<Group>) => void | Promise<void>;
}

export interface Subcommand {
  readonly heading?: string;
  readonly summary: string;
  load(): Promise<{ define: Definition }>;
}

const STATE_HELP = `States:
  CBAC            the peg of each disc, smallest first
  B               the whole tower on B
  [[3,1],[2],[]]  each peg from bottom to top
  AAB:RRB         magnetic: the upper faces follow the colon
  @file           read from a file; also for a count`;

/** The kinds of value that may be given as `@file`. */
const LONG_VALUES = ["state", "count"];

const MODULE_PATH = /[/\\]|\.[cm]?[jt]s$/;

/** For every command that writes files. */
export const FORCE_GROUP = {
  force: { help: "replace a file even if it was edited, or this command could not make it again" },
};

export function defineCommand<const Group extends OptionGroup>(spec: CommandSpec<Group>): Definition {
  const { options, argument = "discs", notes, examples, excessAdvice, run } = spec;
  return (command) => {
    for (const [name, option] of Object.entries(options)) {
      if (name !== argument) addFlag(command, name, option);
      else command.argument(argumentSyntax(name, option), option.help);
    }
    const takesStates = Object.values(options).some(({ value }) => value === "state");
    addHelp(command, [notes, takesStates ? STATE_HELP : undefined], examples);
    command.allowExcessArguments(excessAdvice !== undefined).action(async () => {
      if (excessAdvice && command.args.length > 1) {
        throw new HanoiError("BAD_INPUT", `${quote(command.args[1])} is one argument too many; ${excessAdvice}.`);
      }
      const typed = { ...command.opts(), [argument]: command.processedArgs[0] };
      if (MODULE_PATH.test(typed.rules)) typed.rules = await loadRules(typed.rules);
      return run(readFlags(options, typed));
    });
  };
}

/** Every subcommand is listed with its summary, but only the one that the words name is loaded. */
export function defineSubcommands(subcommands: Record<string, Subcommand>, examples: readonly string[]): Definition {
  return async (command, words) => {
    const [chosen, ...rest] = words[0] === "help" ? words.slice(1) : words;
    addHelp(command, [], examples);
    for (const [name, { heading = "Commands:", summary, load }] of Object.entries(subcommands)) {
      const subcommand = command.command(name).description(summary).helpGroup(heading);
      if (name === chosen) await (await load()).define(subcommand, rest);
    }
    if (command.parent) command.showHelpAfterError(`Name one of these first: ${oneOf(Object.keys(subcommands))}.`);
  };
}

/** The flags as the library's options. A PDDL problem as the start fills in those that are not given. */
function readFlags<Group extends OptionGroup>(group: Group, typed: Record<string, unknown>): Values<Group> {
  const texts = Object.entries(typed).map(([name, text]) => [
    name,
    typeof text === "string" && LONG_VALUES.includes(group[name]?.value ?? "") ? valueOrFile(text) : text,
  ]);
  const flags = readOptions(group, Object.fromEntries(texts));
  const { from, ...others } = flags;
  return typeof from === "string" && isPddl(from) ? ({ ...fromPddl(from), ...others } as Values<Group>) : flags;
}

function addHelp(command: Command, notes: readonly (string | undefined)[], examples: readonly string[]): void {
  const paragraphs = [...notes.filter(Boolean), ["Examples:", ...examples].join("\n  ")];
  command.addHelpText("after", `\n${paragraphs.join("\n\n")}`);
}

function argumentSyntax(name: string, { value, isRequired }: OptionSpec): string {
  const words = value?.endsWith("...") ? `${name}...` : name;
  return isRequired ? `<${words}>` : `[${words}]`;
}

function addFlag(command: Command, name: string, spec: OptionSpec): void {
  const flag = `--${spec.isOnByDefault ? "no-" : ""}${kebabCase(name)}`;
  refuseLostFlag(flag, kebabCase(name));
  const option = new Option(spec.value ? `${flag} <${spec.value}>` : flag, spec.help);
  if (spec.isList) option.argParser(addToList);
  else if (spec.value && !spec.value.endsWith("...")) option.argParser(refusingRepeats(flag));
  command.addOption(option.makeOptionMandatory(spec.isRequired === true).helpGroup(`${spec.heading ?? "Options"}:`));
}

function addToList(value: string, earlier: readonly string[] = []): string[] {
  return [...new Set([...earlier, ...value.split(",").map((item) => item.trim())])];
}

/** Commander would keep the last value. */
function refusingRepeats(flag: string): (value: string, earlier?: string) => string {
  return (value, earlier = value) => {
    if (value === earlier) return value;
    throw new HanoiError("BAD_INPUT", `${flag} is given twice, as ${quote(earlier)} and ${quote(value)}; keep one.`);
  };
}

/** Without the `--` of `npm start --`, npm keeps the flags as settings of its own, and passes on the rest. */
function refuseLostFlag(flag: string, name: string): void {
  const { env } = process;
  if (env.npm_lifecycle_event !== "start" || env.npm_package_name !== "hanoi-kit") return;
  if (!(`npm_config_${name.replaceAll("-", "_")}` in env)) return;
  throw new HanoiError(
    "BAD_INPUT",
    `npm took ${flag} for itself; put -- after npm start, and in PowerShell, which drops it, write '--'.`,
  );
}
