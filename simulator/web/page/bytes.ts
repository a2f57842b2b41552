// Base64, gzip, and reading the files that `tools/assemble.ts` has embedded in the page.

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

async function transform(
  bytes: Uint8Array<ArrayBuffer>,
  stream: CompressionStream | DecompressionStream,
): Promise<Uint8Array<ArrayBuffer>> {
  const output = new Response(bytes).body?.pipeThrough(stream);
  return new Uint8Array(await new Response(output).arrayBuffer());
}

export function gzip(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  return transform(bytes, new CompressionStream("gzip"));
}

export function embeddedText(name: string): string {
  return document.getElementById(`embedded-${name}`)?.textContent ?? "";
}

export function embeddedFile(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return transform(fromBase64(embeddedText(name)), new DecompressionStream("gzip"));
}
