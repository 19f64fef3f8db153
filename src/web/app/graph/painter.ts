// Draws in a chart's own coordinates, with widths in pixels and colours in CSS.

import type { ZoomTransform } from "d3-zoom";
import { arrowhead, type Point } from "../../../engine/graph/geometry.js";
import type { ChartEdge } from "./chart.js";

const FONT_SIZE = 11;
const NAME_HEIGHT = 18;
const MARKER_SIZE = 12;
const FLAG_HEIGHT = 16;

export function widthOfName(name: string): number {
  return 0.61 * FONT_SIZE * name.length + 8;
}

/** Of one frame. */
export class Painter {
  private readonly context: CanvasRenderingContext2D;
  private readonly transform: ZoomTransform;
  /** Colours of CSS in a form that a canvas takes. They hold for as long as the theme does. */
  private readonly palette: Map<string, string>;
  /** The width of a state's name, if the names are drawn. */
  readonly nameWidth: number | undefined;

  constructor(canvas: HTMLCanvasElement, transform: ZoomTransform, palette: Map<string, string>, nameWidth?: number) {
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.context.resetTransform();
    this.context.clearRect(0, 0, width, height);
    this.context.scale(devicePixelRatio, devicePixelRatio);
    this.context.font = `${FONT_SIZE}px ${getComputedStyle(canvas).fontFamily}`;
    this.context.textAlign = "center";
    this.context.lineJoin = "round";
    this.transform = transform;
    this.palette = palette;
    this.nameWidth = nameWidth;
  }

  lines(lines: readonly Point[][], color: string, width: number): void {
    this.trace(lines.map((line) => line.map(this.toScreen)));
    this.stroke(color, width, "round");
  }

  /** A one-way edge gets an arrowhead, if that has a size. */
  edges(edges: readonly ChartEdge[], color: string, width: number, arrowSize: number): void {
    const lines = edges.map(({ from, to }) => [this.toScreen(from), this.toScreen(to)]);
    this.trace(lines);
    this.stroke(color, width);
    const arrows = lines.filter((_, index) => arrowSize > 0 && edges[index].isOneWay);
    this.trace(arrows.map(([from, to]) => arrowhead(from, to, arrowSize)));
    this.fill(color);
  }

  dots(dots: readonly Point[], color: string, radius: number): void {
    this.context.beginPath();
    for (const { x, y } of dots.map(this.toScreen)) {
      this.context.moveTo(x, y);
      this.context.arc(x, y, radius, 0, 2 * Math.PI);
    }
    this.fill(color);
  }

  /** The shape of a state: the box of its name, or else a circle. */
  marker(dot: Point, { fill, rim, width, gap = 0 }: { fill?: string; rim: string; width: number; gap?: number }): void {
    const height = this.nameWidth ? NAME_HEIGHT : MARKER_SIZE;
    this.box(this.toScreen(dot), (this.nameWidth ?? MARKER_SIZE) + 2 * gap, height + 2 * gap, 6 + gap);
    if (fill) this.fill(fill);
    this.stroke(rim, width);
  }

  /** `below` is in pixels. */
  text(dot: Point, text: string, color: string, below = 0): void {
    const { x, y } = this.toScreen(dot);
    this.context.fillStyle = this.resolve(color);
    this.context.fillText(text, x, y + below + 0.36 * FONT_SIZE);
  }

  /** A word that points at a state, from below (side 1) or from above (side −1). */
  flag(dot: Point, word: string, color: string, side: 1 | -1): void {
    const { x, y } = this.toScreen(dot);
    const tip = y + side * (this.nameWidth ? NAME_HEIGHT / 2 : 5);
    const middle = tip + side * (5 + FLAG_HEIGHT / 2);
    this.box({ x, y: middle }, widthOfName(word), FLAG_HEIGHT, 4);
    this.fill(color);
    const foot = tip + side * 6;
    const pointer = [
      { x, y: tip },
      { x: x - 5, y: foot },
      { x: x + 5, y: foot },
    ];
    this.trace([pointer]);
    this.fill(color);
    this.text(dot, word, "var(--card)", middle - y);
  }

  private readonly toScreen = ({ x, y }: Point): Point => ({
    x: this.transform.applyX(x),
    y: this.transform.applyY(y),
  });

  /** The canvas has no text, so its own colour is free to be set and read back. */
  private resolve(color: string): string {
    const { canvas } = this.context;
    if (!this.palette.has(color)) {
      canvas.style.color = color;
      this.palette.set(color, getComputedStyle(canvas).color);
    }
    return this.palette.get(color) as string;
  }

  private trace(lines: readonly Point[][]): void {
    this.context.beginPath();
    for (const line of lines) {
      if (line.length > 0) this.context.moveTo(line[0].x, line[0].y);
      for (let index = 1; index < line.length; index++) this.context.lineTo(line[index].x, line[index].y);
    }
  }

  private box({ x, y }: Point, width: number, height: number, radius: number): void {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, radius);
  }

  private fill(color: string): void {
    this.context.fillStyle = this.resolve(color);
    this.context.fill();
  }

  private stroke(color: string, width: number, cap: CanvasLineCap = "butt"): void {
    this.context.strokeStyle = this.resolve(color);
    this.context.lineWidth = width;
    this.context.lineCap = cap;
    this.context.stroke();
  }
}
