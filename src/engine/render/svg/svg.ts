// Shapes as an SVG document. It sticks to presentation attributes, which slide programs and converters all read.

import { Random } from "../../core/random.js";
import { escapeMarkup } from "../../notation/text.js";
import { edgeOf, type Theme, type ThemeName, themeOf } from "../color/themes.js";
import { GLYPHS } from "../glyphs.generated.js";
import { type Figure, type Group, group, type Shape, type Text, text, transformOf } from "./shapes.js";

/** Text is drawn as outlines, which need no font. They are measured in thousandths of the font's size. */
const EM = 1000;
const CAP_HEIGHT = 727;
const MARGIN = 14;
const GAP = { x: 36, y: 16 };
const HEADING = { size: 15, height: 26 };

type Attributes = Readonly<Record<string, string | number | undefined>>;

interface SvgOptions {
  readonly title: string;
  readonly description: string;
  readonly theme: ThemeName;
  /** Without labels, only headings are written. */
  readonly hasLabels: boolean;
  /** How long one round of the groups' keyframes takes. */
  readonly seconds?: number | undefined;
  /** For a page of HTML, whose font it then uses. */
  readonly isInline?: boolean | undefined;
}

export function svgOf(figure: Figure, options: SvgOptions): string {
  const theme = themeOf(options.theme);
  const glyphs = new Set<string>();
  const animations: string[] = [];
  // Styles reach a whole page, on which several animations may stand.
  const prefix = `hanoi-${new Random(JSON.stringify(options)).below(2 ** 32).toString(36)}-`;

  function write(shape: Shape, outerRole: string): string {
    if (shape.kind === "group") return writeGroup(shape, shape.role || outerRole);
    const look = theme[`${outerRole} ${shape.role}` as keyof Theme] ?? theme[shape.role];
    const fill = shape.fill ?? look?.fill;
    if (shape.kind === "text") return writeText(shape, fill);
    if (shape.kind === "path") return shape.d && element("path", { d: shape.d, stroke: shape.stroke, ...look, fill });
    const { x, y, width, height, radius } = shape;
    const edge = shape.fill && edgeOf(shape.fill, options.theme);
    const box = { x: x - width / 2, y: y - height / 2, width, height, rx: radius };
    return element("rect", { ...box, ...edge, ...look, fill });
  }

  function writeGroup(group: Group, role: string): string {
    const content = group.shapes.map((shape) => write(shape, role)).join("");
    const name = group.keyframes && prefix + animations.length;
    if (name)
      animations.push(
        `.${name}{animation:${name} ${options.seconds}s linear infinite}@keyframes ${name}{${group.keyframes}}`,
      );
    const attributes = { class: name, "data-disc": group.disc, transform: transformOf(group) || undefined };
    return content && element("g", attributes, content);
  }

  function writeText({ role, text, x, y, size, length }: Text, fill: string | number | undefined): string {
    if (role !== "heading" && !options.hasLabels) return "";
    const baseline = y + (size * CAP_HEIGHT) / EM / 2;
    if (options.isInline) {
      const fitting = length === undefined ? {} : { textLength: length, lengthAdjust: "spacingAndGlyphs" };
      const attributes = { x, y: baseline, "font-size": size, "text-anchor": "middle", fill, ...fitting };
      return element("text", attributes, escapeMarkup(text));
    }
    let uses = "";
    let width = 0;
    for (const character of text) {
      const [advance, outline] = glyphOf(character);
      const id = `glyph${character.charCodeAt(0)}`;
      if (outline) {
        glyphs.add(`<path id="${id}" d="${outline}"/>`);
        uses += element("use", { "xlink:href": `#${id}`, x: width || undefined });
      }
      width += advance;
    }
    const scale = Math.min(size / EM, (length ?? Infinity) / width);
    const transform = `translate(${x - (width * scale) / 2} ${baseline}) scale(${scale * EM}e-3 ${size}e-3)`;
    return element("g", { "aria-label": text, fill, transform }, uses);
  }

  const body = figure.shapes.map((shape) => write(shape, ""));
  const size = { width: Math.ceil(figure.width), height: Math.ceil(figure.height) };
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
    role: "img",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  const still = `@media (prefers-reduced-motion: reduce){g[class^="${prefix}"]{animation:none}}`;
  const parts = [
    element("title", {}, escapeMarkup(options.title)),
    element("desc", {}, escapeMarkup(options.description)),
    glyphs.size > 0 && element("defs", {}, [...glyphs].join("")),
    animations.length > 0 && element("style", {}, [...animations, still].join("\n")),
    element("rect", { ...size, ...theme.paper }),
    ...body,
  ];
  return `${element("svg", root, `\n${parts.filter(Boolean).join("\n")}\n`)}\n`;
}

export function headed(heading: string, figure: Figure): Figure {
  const width = Math.max(figure.width, textWidth(heading, HEADING.size));
  const shapes = [
    text("heading", heading, { x: width / 2, y: HEADING.size / 2 + 2 }, HEADING.size),
    group(figure.shapes, { at: { x: (width - figure.width) / 2, y: HEADING.height } }),
  ];
  return { shapes, width, height: figure.height + HEADING.height };
}

/** In rows of equal cells, with a margin round all. */
export function grid(figures: readonly Figure[], columns = 1): Figure {
  const cell = {
    x: Math.max(...figures.map(({ width }) => width)) + GAP.x,
    y: Math.max(...figures.map(({ height }) => height)) + GAP.y,
  };
  const shapes = figures.map(({ shapes, width }, index): Shape => {
    const x = MARGIN + (index % columns) * cell.x + (cell.x - GAP.x - width) / 2;
    return group(shapes, { at: { x, y: MARGIN + Math.floor(index / columns) * cell.y } });
  });
  return {
    shapes,
    width: Math.min(columns, figures.length) * cell.x - GAP.x + 2 * MARGIN,
    height: Math.ceil(figures.length / columns) * cell.y - GAP.y + 2 * MARGIN,
  };
}

/** In pixels. */
export function textWidth(text: string, size: number): number {
  return ([...text].reduce((width, character) => width + glyphOf(character)[0], 0) * size) / EM;
}

function glyphOf(character: string): (typeof GLYPHS)[string] {
  return GLYPHS[character] ?? GLYPHS["?"];
}

function element(tag: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? "" : ` ${name}="${escapeMarkup(rounded(String(value)))}"`,
  );
  return `<${tag}${written.join("")}${content === undefined ? "/>" : `>${content}</${tag}>`}`;
}

/** To a hundredth of a pixel, which also hides how engines differ in their last digits. */
function rounded(numbers: string): string {
  return numbers.replace(/\d+\.\d{3,}(e-\d\d+)?/g, (number) => String(Number(Number(number).toFixed(2))));
}
