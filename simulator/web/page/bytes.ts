// Bytes as text, and gzip.

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export async function through(
  stream: CompressionStream | DecompressionStream,
  bytes: Uint8Array,
): Promise<Uint8Array<ArrayBuffer>> {
  const source = new Response(bytes as Uint8Array<ArrayBuffer>).body;
  return new Uint8Array(await new Response(source?.pipeThrough(stream)).arrayBuffer());
}

/** One of the things that `tools/assemble.ts` has put into the page. */
export function embedded(name: string): string {
  return document.getElementById(`embedded-${name}`)?.textContent ?? "";
}

/** One of those that it has gzipped. */
export function unpacked(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return through(new DecompressionStream("gzip"), fromBase64(embedded(name)));
}
