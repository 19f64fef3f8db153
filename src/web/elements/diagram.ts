import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { flatBoard } from "../../engine/render/board/flat-board.js";
import { type BoardSize, FlatLayout } from "../../engine/render/board/flat-layout.js";
import { describeBoard, type Picture } from "../../engine/render/board/picture.js";
import { define } from "./define.js";
import { DrawingElement, shapesTemplate } from "./drawing-element.js";
import { drawingStyles, theme } from "./styles.js";

/** `<hanoi-diagram>`: a small still picture of a state, such as a goal. */
export class HanoiDiagram extends DrawingElement {
  /** @internal */
  static override styles: CSSResultGroup = [
    theme,
    drawingStyles,
    css`
      :host { width: 220px; max-width: 100%; }
      [role="img"] { position: absolute; inset: 0; }
    `,
  ];

  /** @internal */
  protected readonly form = "small";

  /** @internal */
  protected draw(picture: Picture, size: BoardSize): TemplateResult {
    const drawing = shapesTemplate(flatBoard(new FlatLayout(picture, this.form, size)), size);
    return html`<div role="img" aria-label=${describeBoard(picture, this.describePeg)}>${drawing}</div>`;
  }
}

define("hanoi-diagram", HanoiDiagram);
