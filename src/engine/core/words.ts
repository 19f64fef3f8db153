const LONGEST_QUOTE = 40;
const LONGEST_COUNT = 10n ** 40n;

/** A user's text for a table or a message: shortened, and with nothing a terminal would obey. */
export function visible(value: unknown, longest = LONGEST_QUOTE): string {
  const text = String(value);
  const shown = text.length > longest ? `${text.slice(0, longest)}…` : text;
  return shown.replace(/[\p{Cc}\p{Cf}]/gu, (hidden) =>
    hidden === "\n" ? "\\n" : `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
  );
}

export function quote(value: unknown, longest?: number): string {
  return `"${visible(value, longest)}"`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A count for people to read: `1,048,575`, or `about 9.90e301029` when it would fill the screen. */
export function readable(count: bigint | number): string {
  // Not toLocaleString: loading the locale data doubles the command's start-up time.
  if (count < LONGEST_COUNT) return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
  const hex = BigInt(count).toString(16);
  const log = Math.log10(Number.parseInt(hex.slice(0, 12), 16)) + (hex.length - 12) * Math.log10(16);
  const [digits, carry] = (10 ** (log % 1)).toExponential(2).split("e");
  return `about ${digits}e${Math.floor(log) + Number(carry)}`;
}

/** `1 disc`, `1,000 discs`. */
export function counted(count: bigint | number, noun: string): string {
  return `${readable(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** `a, b or c`. */
export function oneOf(choices: readonly string[]): string {
  return choices.length < 2 ? choices.join("") : `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
}

const DECODER = /* @__PURE__ */ new TextDecoder();

/** The decoder is quick only for a long text, since it must first move a short array off the heap. */
export function asciiText(codes: Uint8Array): string {
  return codes.length <= 64 ? Reflect.apply(String.fromCharCode, null, codes) : DECODER.decode(codes);
}
