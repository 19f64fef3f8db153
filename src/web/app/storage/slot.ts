/** How one kind of value is stored. */
export interface Format<Value> {
  readonly key: string;
  readonly version: number;
  /** Throws if the data is not such a value. */
  read(data: Record<string, unknown>): Value;
  write(value: Value): object;
}

/** Why a slot is not being saved. */
export type Trouble = "blocked" | "full" | "damaged" | "newer";

/** One value in the browser's storage. What it cannot read, it leaves alone until told to discard it. */
export class Slot<Value> {
  trouble: Trouble | undefined;
  private readonly format: Format<Value>;
  private readonly storage: () => Storage;
  /** Spares reading a long game back at every move. */
  lastSeen: { readonly text: string; readonly value: Value } | undefined;

  /** The storage comes as a function, because even asking for it throws where it is blocked. */
  constructor(format: Format<Value>, storage: () => Storage) {
    this.format = format;
    this.storage = storage;
  }

  load(): Value | undefined {
    const text = this.text();
    if (text === null) return undefined;
    if (text === this.lastSeen?.text) return this.lastSeen.value;
    try {
      const data = JSON.parse(text);
      if (data.version === this.format.version) {
        this.lastSeen = { text, value: this.format.read(data) };
        return this.lastSeen.value;
      }
      this.trouble = data.version > this.format.version ? "newer" : "damaged";
    } catch {
      this.trouble = "damaged";
    }
    return undefined;
  }

  /** Saves a change to what is stored now, which another tab may have written. */
  update(change: (stored: Value | undefined) => Value): Value {
    const value = change(this.load());
    if (this.trouble) return value;
    const text = JSON.stringify({ version: this.format.version, ...this.format.write(value) });
    try {
      this.storage().setItem(this.format.key, text);
      this.lastSeen = { text, value };
    } catch {
      this.trouble = "full";
    }
    return value;
  }

  /** Gives up data that cannot be read, so that saving can go on. */
  discard(): void {
    if (this.trouble === "damaged" || this.trouble === "newer") this.storage().removeItem(this.format.key);
  }

  private text(): string | null {
    this.trouble = undefined;
    try {
      return this.storage().getItem(this.format.key);
    } catch {
      this.trouble = "blocked";
      return null;
    }
  }
}
