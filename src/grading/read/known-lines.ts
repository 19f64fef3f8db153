// A long list is the same few lines again and again. Each is read once the slow way, and its bytes
// go into a trie, which then turns text into move codes at a few cycles a byte.
// A node is 128 entries, one for each ASCII character: 0 for no line, above 0 the offset of the
// next node, and below 0 the complement of the code of a whole line.
// Where lines count their moves, all digits of the count lead to one node, and from there to itself.
// A line of just four bytes, such as `A C`, is also in a hash table, and takes a single look.

const NODE = 128;
const MOST_NODES = 2 ** 12;
const WORD_BYTES = 4;
const SLOT_BITS = 12;
const ZERO = 48;
/** Lines are learnt only late in a list, when its count has four digits. */
const COUNT = /\d{4,}/;
const ENCODER = new TextEncoder();
const NOT_PLAIN = /[^\t\n\r -~]/;

export class KnownLines {
  /** Where the latest `read` stopped. */
  stop = 0;
  /** 1; or 0 if the known "lines" are the parts of one long line. */
  lineEnds = 1;
  private readonly discs: number;
  private readonly trie = new Int32Array(NODE * MOST_NODES);
  /** Each slot is a word and then its code. */
  private readonly words = new Int32Array(2 << SLOT_BITS);
  private readonly codes = new Int32Array(2 ** 16);
  private used = NODE;
  /** What stands before the count in every line, or null if the lines have none. */
  private lead: string | null = null;
  private text = "";
  private buffer = new Uint8Array(0);
  private bytes = new DataView(new ArrayBuffer(0));

  /** A number above `discs` can name neither a disc nor a peg. */
  constructor(discs: number) {
    this.discs = discs;
  }

  /** `line` includes its line end. One that is not ASCII, or for which there is no room, stays unknown. */
  learn(line: string, lineEnds: number, code: number): void {
    const count = COUNT.exec(line);
    const lead = count && Number(count[0]) > this.discs ? line.slice(0, count.index) : null;
    if (lineEnds !== this.lineEnds || lead !== this.lead) this.forget();
    this.lineEnds = lineEnds;
    this.lead = lead;
    if (this.used + line.length * NODE > this.trie.length || NOT_PLAIN.test(line)) return;
    let node = 0;
    for (let index = 0; index < line.length - 1 && node >= 0; index++) {
      const entry = node + line.charCodeAt(index);
      this.trie[entry] ||= this.newNode();
      const next = this.trie[entry];
      if (index === lead?.length) for (const at of [node, next]) this.trie.fill(next, at + ZERO, at + ZERO + 10);
      node = next;
    }
    if (node < 0) return;
    this.trie[node + line.charCodeAt(line.length - 1)] ||= ~code;
    if (line.length !== WORD_BYTES) return;
    const word = new DataView(ENCODER.encode(line).buffer).getInt32(0, true);
    this.words.set([word, code], slotOf(word));
  }

  forget(): void {
    if (this.used === NODE) return;
    this.trie.fill(0, 0, this.used);
    this.words.fill(0);
    this.used = NODE;
  }

  /** The codes of the known lines of a text from an offset on. They last until the next call. */
  read(text: string, start: number): Int32Array {
    if (text !== this.text) {
      if (this.buffer.length < text.length) this.buffer = new Uint8Array(2 * text.length);
      // Other characters become one byte each, so that offsets stay the same.
      const { read, written } = ENCODER.encodeInto(text, this.buffer);
      if (written > read || read < text.length) ENCODER.encodeInto(text.replace(/[^\0-~]/g, "\0"), this.buffer);
      this.text = text;
      this.bytes = new DataView(this.buffer.buffer, 0, text.length);
    }
    const count = this.readWords(start);
    return this.codes.subarray(0, count > 0 ? count : this.readLines(start));
  }

  private newNode(): number {
    this.used += NODE;
    return this.used - NODE;
  }

  private readWords(start: number): number {
    const { words, codes, bytes } = this;
    const most = Math.min(codes.length, (bytes.byteLength - start) >> 2);
    let count = 0;
    for (; count < most; count++) {
      const word = bytes.getInt32(start + WORD_BYTES * count, true);
      const slot = slotOf(word);
      if (words[slot] !== word || word === 0) break;
      codes[count] = words[slot + 1];
    }
    this.stop = start + WORD_BYTES * count;
    return count;
  }

  private readLines(start: number): number {
    const { trie, codes, bytes } = this;
    // No line is shorter than two bytes.
    const end = Math.min(bytes.byteLength, start + 2 * codes.length);
    let count = 0;
    let stop = start;
    for (let index = start, node = 0; index < end; ) {
      node = trie[node + bytes.getUint8(index++)];
      if (node > 0) continue;
      if (node === 0) break;
      codes[count++] = ~node;
      stop = index;
      node = 0;
    }
    this.stop = stop;
    return count;
  }
}

/** Fibonacci hashing. */
function slotOf(word: number): number {
  return (Math.imul(word, 0x9e3779b1) >>> (32 - SLOT_BITS)) << 1;
}
