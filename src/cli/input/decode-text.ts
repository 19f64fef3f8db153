// Bytes become text here, for every command: UTF-8, or UTF-16 with its mark. In a Windows-1252 file, each character
// that is not ASCII becomes U+FFFD, which the readers take for a space. A command that reads no file loads no decoder.

type Encoding = typeof import("@exodus/bytes/encoding-lite.js");

/** The build joins the many files of that library into one, which loads much sooner. */
function encoding(): Encoding {
  return process.getBuiltinModule("node:module").createRequire(import.meta.url)("#encoding");
}

export function decodeText(bytes: Uint8Array): string {
  return encoding().legacyHookDecode(bytes);
}

/** Text as soon as its bytes come. */
export async function* decodeChunks(chunks: AsyncIterable<Buffer>): AsyncGenerator<string, void> {
  const { getBOMEncoding, TextDecoder } = encoding();
  let decoder: InstanceType<Encoding["TextDecoder"]> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    yield decoder.decode(chunk, { stream: true });
  }
  if (decoder) yield decoder.decode();
}
