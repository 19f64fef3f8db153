import { css } from "lit";

/** Neutral tones are mixed from the text colour, so that they suit any page, light or dark. */
export const theme = css`
  :host {
    --_accent: var(--hanoi-accent, light-dark(#2563c9, #7db4ff));
    --_danger: var(--hanoi-danger, light-dark(#c0322b, #ff9188));
    --_base: var(--hanoi-base, light-dark(#b99a78, #75624f));
    --_peg: var(--hanoi-peg, light-dark(#d5bd9f, #9f8970));
    --_muted: color-mix(in srgb, currentColor 75%, transparent);
    --_tint: color-mix(in srgb, currentColor 5%, transparent);
    font-family: var(--hanoi-font, system-ui, sans-serif);
  }
  :host([hidden]) { display: none; }
  .fault { margin: 0; padding: 0.75em 1em; border-left: 3px solid var(--_danger); background: var(--_tint); overflow-wrap: anywhere; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
`;

export const drawingStyles = css`
  :host { display: flex; flex-direction: column; position: relative; width: 100%; min-width: 0; min-height: 0; }
  .frame { position: relative; flex: 1 1 auto; min-height: 0; direction: ltr; user-select: none; -webkit-user-select: none; }
  /* A width to ask for where the container takes its own from the contents, as a table's cell does. */
  .frame { display: grid; grid-template-columns: minmax(0, 360px); }
  svg, canvas { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; pointer-events: none; }
  text { text-anchor: middle; dominant-baseline: central; }
  .base { fill: var(--_base); }
  .rod { fill: var(--_peg); }
  .caption { fill: var(--_muted); font-weight: 600; }
  .note { fill: var(--_muted); }
  .number { font-weight: 650; }
  .pattern { fill: none; stroke-width: 1.4; stroke-linecap: round; stroke-linejoin: round; opacity: 0.55; }
  .arrow { fill: none; stroke: var(--_muted); stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; }
  .allowed .arrow { opacity: 0.7; }
  .hint .arrow { stroke: var(--_accent); stroke-width: 3.5; }
  .target { fill: var(--_tint); stroke: var(--_muted); stroke-width: 1.5; stroke-dasharray: 4 4; opacity: 0.6; }
  .hint .target { fill: color-mix(in srgb, var(--_accent) 14%, transparent); stroke: var(--_accent); opacity: 1; }
  .lifted { filter: drop-shadow(0 3px 4px #0004); }
  /* Round a thin disc, an outline would run through the numbers. */
  .marked:not(.thin) .body { stroke: currentColor; stroke-width: 1; }
  .hinted .body.body { stroke: var(--_accent); stroke-width: 3; }
  .unmarked { filter: saturate(0.25); }
`;

export const boardStyles = css`
  .pegs { position: absolute; inset: 0; }
  .peg {
    position: absolute; margin: 0; padding: 0; border: 0; border-radius: 14px; background: none; color: inherit;
    cursor: pointer; touch-action: pan-y pinch-zoom; -webkit-tap-highlight-color: transparent; transition: background 0.15s;
  }
  .peg.grips { cursor: grab; }
  .dragging .peg { cursor: grabbing; }
  @media (hover: hover) { .pegs:not(.dragging) .peg:hover { background: var(--_tint); } }
  .peg.under { background: var(--_tint); }
  .peg:focus-visible { outline: 2px solid var(--_accent); outline-offset: -2px; }
  .frame .peg.refused.refused { background: color-mix(in srgb, var(--_danger) 13%, transparent); }
  /* The scene reads its colours from here, and hears of a new theme when the transition ends. */
  canvas {
    color: var(--_base); border-color: var(--_peg); outline-color: var(--_accent); caret-color: var(--_danger);
    transition: color 1ms; pointer-events: auto; cursor: move; touch-action: pan-y pinch-zoom !important;
  }
  canvas + .pegs, canvas + .pegs .peg:not(.grips) { pointer-events: none; }
  canvas + .pegs .peg.grips { pointer-events: auto; }
  .frame canvas + .pegs .peg.peg.peg { background: none; }
  .reset {
    position: absolute; top: 0; right: 0; padding: 0.5em 0.8em; border: 0; border-radius: 1.1em;
    background: #2b303b; color: #fff; font: inherit; font-size: 13px; cursor: pointer;
  }
  .tag { fill: #2b303b; }
  .tag + .caption { fill: #fff; }
  .tag ~ .allowed .note { fill: #fff; stroke: #2b303b; stroke-width: 4; stroke-linejoin: round; paint-order: stroke; }
  .notice {
    position: absolute; inset: 0 0 auto; width: fit-content; max-width: calc(100% - 2.5em); margin: 0 auto;
    padding: 0.4em 0.9em; border-radius: 1.1em; font-size: 14px; line-height: 1.3; text-align: center;
    background: #2b303b; color: #fff; pointer-events: none;
  }
  .notice.refusal { background: #b3302a; }
  @media (prefers-reduced-motion: reduce) { .peg { transition: none; } }
`;
