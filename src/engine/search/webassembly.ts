const WASM_PAGE = 2 ** 16;
/** All that one WebAssembly memory can address. */
export const KERNEL_BYTES = 2 ** 32 - WASM_PAGE;

const modules = new Map<string, WebAssembly.Module | undefined>();

/** Once for each kernel. Undefined where WebAssembly with SIMD is missing, or a page's content policy forbids it. */
export function compileKernel(base64: string): WebAssembly.Module | undefined {
  if (modules.has(base64)) return modules.get(base64);
  try {
    modules.set(base64, new WebAssembly.Module(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))));
  } catch {
    modules.set(base64, undefined);
  }
  return modules.get(base64);
}

/** Ends a search from deep within it. */
export class LimitReached extends Error {}

/** An instance of a kernel with its memory, which throws `LimitReached` rather than grow past `mostBytes`. */
export class Kernel<Calls> {
  readonly calls: Calls;
  private readonly memory = new WebAssembly.Memory({ initial: 1 });
  private readonly mostBytes: number;

  constructor(base64: string, mostBytes = Infinity) {
    const compiled = compileKernel(base64);
    if (!compiled) throw new Error("The search kernel cannot run here.");
    this.mostBytes = Math.min(mostBytes, KERNEL_BYTES);
    const imports = { env: { memory: this.memory }, "heap.as": { growTo: (bytes: number) => this.growTo(bytes) } };
    this.calls = new WebAssembly.Instance(compiled, imports).exports as Calls;
  }

  /** Valid until the next call. Addresses arrive as signed integers. */
  view(start: number, bytes: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, start >>> 0, bytes);
  }

  write(start: number, bytes: Uint8Array): void {
    this.growTo((start >>> 0) + bytes.length);
    this.view(start, bytes.length).set(bytes);
  }

  growTo(bytes: number): void {
    const present = this.memory.buffer.byteLength;
    if (bytes <= present) return;
    if (bytes > this.mostBytes) throw new LimitReached();
    // Memory costs nothing until it is touched, and each growth starts a garbage collection.
    const wanted = Math.min(this.mostBytes, Math.max(bytes, 4 * present));
    try {
      this.memory.grow(Math.ceil((wanted - present) / WASM_PAGE));
    } catch {
      throw new LimitReached();
    }
  }
}
