import { decode, utf16Order } from '../../content/read/decode';
import type { Source } from '../../content/read/source';
import { UserError } from '../../lib/user-error';
import { applyEdits, type Edit } from '../text';

/** A way to turn the file's bytes into text and back without changing one of them. */
function codecOf(bytes: Buffer) {
  const order = utf16Order(bytes);
  const encoding: BufferEncoding = order ? 'utf16le' : decode(bytes).guessed ? 'latin1' : 'utf8';
  const ordered = (buffer: Buffer) =>
    order === 'utf-16be' ? Buffer.from(buffer).swap16() : buffer;
  return {
    encoding,
    raw: ordered(bytes).toString(encoding),
    encode: (text: string) => ordered(Buffer.from(text, encoding)),
  };
}

/** Where a line stands after `count` characters as the reader counts them, with accents composed. */
function advance(line: string, count: number) {
  if (line.normalize('NFC') === line) return count;
  let index = 0;
  let counted = 0;
  for (const { segment } of new Intl.Segmenter().segment(line)) {
    if (counted >= count) break;
    counted += segment.normalize('NFC').length;
    index += segment.length;
  }
  return index;
}

/**
 * Applies edits that were made on the reader's tidied text to the file as it was saved, keeping
 * its encoding, byte-order mark, line ends and every byte outside the edits.
 */
export function editBytes(bytes: Buffer, source: Source, edits: Edit[]) {
  const { encoding, raw, encode } = codecOf(bytes);
  if (encoding === 'latin1' && edits.some(({ text }) => /[^\n -~\xa0-\xff]/.test(text))) {
    throw new UserError(
      `${source.file} is in an encoding that cannot hold the new address. Save it as UTF-8 first.`,
    );
  }
  const breaks = [...raw.matchAll(/\r\r\n|\r\n?|\n/g)];
  const starts = [
    raw.search(/[^\ufeff]|$/),
    ...breaks.map(({ 0: end, index }) => index + end.length),
  ];
  const lineEnd = breaks[0]?.[0] ?? '\n';

  function locate(offset: number) {
    const { line, column } = source.position(offset);
    const start = starts[line - 1] ?? raw.length;
    return start + advance(raw.slice(start, starts[line]), column - 1);
  }
  const placed = edits.map(({ start, end, text }) => ({
    start: locate(start),
    end: locate(end),
    text: text.replaceAll('\n', lineEnd),
  }));
  return encode(applyEdits(raw, placed));
}
