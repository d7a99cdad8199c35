import { Unreadable } from '../engine/schema.ts';
import { currentFormat } from './versions.ts';

// A code is "RH" + its format + "." + base64url of zlib-compressed JSON + ".Z". zlib's checksum is what notices damage.

const MOST_CHARACTERS = 2_000_000;
const MOST_UNPACKED = 8_000_000;

export async function writeCode(content: unknown): Promise<string> {
  const packed = new Blob([JSON.stringify(content)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `RH${currentFormat()}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}.Z`;
}

export const holdsCode = (text: string): boolean => /RH\d+\.[\w-]/.test(text);

async function unpack(base64: string): Promise<unknown> {
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_UNPACKED) next.error(new RangeError());
      else next.enqueue(chunk);
    },
  });
  try {
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
    ).json();
  } catch (error) {
    throw size > MOST_UNPACKED ? new Unreadable('This code unpacks to over 8 MB, the most that one can hold.') : error;
  }
}

/** Finds the code in a link or a message, even where a mail program has wrapped it. */
export async function readCode(text: string): Promise<{ format: number; content: unknown }> {
  if (text.length > MOST_CHARACTERS) throw new Unreadable('This is over 2 MB, the most that a code can be.');
  const [, version, base64 = '', end] = /RH(\d+)\.([\w\s-]*)(\.\s*Z)?/.exec(text) ?? [];
  if (!version) throw new Unreadable('There is no Runehand code in this. One starts with RH.');
  if (Number(version) > currentFormat())
    throw new Unreadable('This code comes from a newer Runehand. Update the app to open it.');
  if (!end) throw new Unreadable('This code is cut short. Ask for the whole of it again.');
  const content = await unpack(base64.replace(/\s/g, '')).catch((error: unknown) => {
    throw error instanceof Unreadable ? error : new Unreadable('This code is damaged. Ask for it again.');
  });
  return { format: Number(version), content };
}
