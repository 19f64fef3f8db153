// The board's side of the 3D view. Nothing here imports three.js: an entry point says how to load it.

import type { HanoiBoard } from "./board.js";
import type { ThreeScene } from "./three/three-scene.js";

export type SceneClass = typeof ThreeScene;

let loadScene = (): Promise<SceneClass> => Promise.reject(new Error("This bundle has no 3D view."));

export function useScene(load: () => Promise<SceneClass>): void {
  loadScene = load;
}

/** Holds a board's scene while the board wants one. */
export class SceneSlot {
  scene: ThreeScene | undefined;
  private canvas: HTMLCanvasElement | undefined;
  private readonly board: HanoiBoard;

  constructor(board: HanoiBoard) {
    this.board = board;
  }

  want(isWanted: boolean): void {
    if (isWanted && !this.canvas) void this.open();
    if (isWanted || !this.canvas) return;
    this.scene?.dispose();
    this.canvas = this.scene = undefined;
  }

  private async open(): Promise<void> {
    const canvas = document.createElement("canvas");
    this.canvas = canvas;
    const fail = (cause: string): void => {
      if (this.canvas === canvas) this.board.fallBack(`${cause}, so the board is shown in 2D.`);
    };
    // The board is in the middle of an update, and cannot be told of a failure yet.
    await Promise.resolve();
    // Asked before three.js is fetched, which would be in vain.
    if (!canvas.getContext("webgl2", { antialias: true }))
      return fail("3D needs WebGL, which this browser does not offer");
    canvas.addEventListener("webglcontextlost", () => fail("The browser has stopped the 3D view"));
    try {
      const Loaded = await loadScene();
      if (this.canvas === canvas) this.scene = new Loaded(canvas, () => this.board.requestUpdate());
      this.board.requestUpdate();
    } catch {
      fail("The 3D view could not be loaded");
    }
  }
}
