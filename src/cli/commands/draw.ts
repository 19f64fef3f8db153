import { HanoiError } from "../../engine/core/error.js";
import {
  choiceOption,
  integerOption,
  type OptionGroup,
  SOLVING_GROUP,
  type Values,
} from "../../engine/notation/options.js";
import {
  DRAW_OPTIONS,
  type PreparedPicture,
  prepareAnimation,
  prepareSolution,
  prepareState,
  prepareTree,
} from "../../engine/render/draw.js";
import { defineCommand, defineSubcommands, FORCE_GROUP, type Subcommand } from "../command.js";
import { quotePath } from "../input/files.js";
import { isTerminal, printBytes, STDOUT } from "../output/output.js";
import { GIVEN_MOVES_GROUP, movesToShow } from "../solving/given-moves.js";
import { checkWritable, writeFiles } from "../writing/write-files.js";

const FORMATS = ["svg", "png"] as const;

const SHARED_GROUP = {
  out: { value: "file", help: "write to this file, and not to standard output" },
  format: choiceOption("format", FORMATS, "svg or png (default: as the file's name ends, or svg)"),
  width: integerOption("the width", 16, 30_000, "of a PNG, in pixels (default: twice the SVG's)"),
  ...FORCE_GROUP,
  ...SOLVING_GROUP,
};

type Flags = Values<typeof SHARED_GROUP>;
type Prepare = (flags: Flags) => PreparedPicture;

const KINDS = {
  state: kind("draw one state, or the start beside the goal", prepareState, DRAW_OPTIONS.state, [
    "hanoi draw state 5 --after 12 --out state.png",
    "hanoi draw state --from CBA --to B --out task.svg",
    "hanoi draw state 4 --empty --theme print > blank.svg",
  ]),
  solution: kind(
    "draw a solution as numbered panels",
    prepareSolution,
    { ...DRAW_OPTIONS.solution, ...GIVEN_MOVES_GROUP },
    [
      "hanoi draw solution 3 --out three.png",
      "hanoi draw solution 20 --skip 1000 --limit 7 --out part.svg",
      "hanoi draw solution 4 --moves homework.txt --out homework.png",
    ],
  ),
  animation: kind(
    "draw a solution as an SVG that plays",
    prepareAnimation,
    { ...DRAW_OPTIONS.animation, ...GIVEN_MOVES_GROUP },
    [
      "hanoi draw animation 4 --out hanoi.svg",
      "hanoi draw animation 6 --pegs 4 --speed 2 --theme dark --out four-pegs.svg",
    ],
  ),
  tree: kind("draw a solution's recursion tree", prepareTree, DRAW_OPTIONS.tree, [
    "hanoi draw tree 3 --out tree.svg",
    "hanoi draw tree 64 --depth 3 --out top.png",
  ]),
};

export const define = defineSubcommands(KINDS, ["hanoi draw solution 3 --out three.png", "hanoi draw state --help"]);

function kind(summary: string, prepare: Prepare, own: OptionGroup, examples: readonly string[]): Subcommand {
  const options = { ...own, ...SHARED_GROUP };
  const define = defineCommand({ options, examples, run: (flags) => draw(prepare, flags) });
  return { summary, load: async () => ({ define }) };
}

async function draw(prepare: Prepare, flags: Flags): Promise<void> {
  const isPng = formatOf(flags) === "png";
  if (isPng && prepare === prepareAnimation) {
    throw new HanoiError(
      "BAD_INPUT",
      "An animation is SVG, since a PNG stands still; for a PNG, use hanoi draw solution.",
    );
  }
  if (isPng && flags.out === undefined && isTerminal(STDOUT)) {
    throw new HanoiError("BAD_INPUT", "A terminal cannot show a PNG; add --out picture.png.");
  }
  if (!isPng && flags.width !== undefined) {
    throw new HanoiError("BAD_INPUT", "An SVG scales to any width; drop --width, or add --format png.");
  }
  const picture = prepare(flags);
  if (flags.out !== undefined) checkWritable([flags.out], flags);

  const svg = typeof picture === "string" ? picture : picture(await movesToShow(flags));
  const content = isPng ? await (await import("../draw/png.js")).pngOf(svg, flags.width) : svg;
  if (flags.out === undefined) printBytes([Buffer.from(content)]);
  else writeFiles([[flags.out, content]], flags);
}

/** A file's name never belies what is in it. */
function formatOf({ out = "", format: chosen }: Flags): (typeof FORMATS)[number] {
  const ending = /[^/\\]\.([a-z]\w*)$/i.exec(out)?.[1].toLowerCase();
  const named = FORMATS.find((name) => name === ending);
  if (ending && !named && !chosen) {
    throw new HanoiError(
      "BAD_INPUT",
      `Cannot write ${quotePath(out)}: a picture is SVG or PNG; end the name in .svg or .png.`,
    );
  }
  if (named && chosen && named !== chosen) {
    throw new HanoiError("BAD_INPUT", `--format ${chosen} does not go with the name ${quotePath(out)}; change one.`);
  }
  return chosen ?? named ?? "svg";
}
