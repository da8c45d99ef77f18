import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { TextDecoder } from 'node:util';

export interface Decoded {
  /** With `\n` line ends, composed accents and no byte-order mark. */
  text: string;
  /** Why the text cannot be trusted, and where in it. */
  problem?: { offset: number; message: string };
  /** Set when the file did not say what it is, and Windows-1252 was assumed. */
  guessed?: boolean;
}

// Bytes 0x80 to 0x9f. Some Node 20 releases decode Windows-1252 as Latin-1, which lacks them.
const windowsMarks = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const resave = 'Save it as plain text in UTF-8.';

export function utf16Order(bytes: Buffer) {
  const mark = bytes.toString('hex', 0, 2);
  if (mark === 'fffe') return 'utf-16le';
  if (mark === 'feff') return 'utf-16be';
  if (bytes[1] === 0 && bytes[3] === 0) return 'utf-16le';
  return bytes[0] === 0 && bytes[2] === 0 ? 'utf-16be' : undefined;
}

/** Text copied from a chat comes inside a code fence. Its lines stay, to keep the numbering. */
const unfence = (text: string) =>
  text.replace(/^(\s*)`{3,}(?:ya?ml|md|markdown)? *(\n[^]*\n)`{3,}\s*$/, '$1$2');

const tidy = (text: string) =>
  // Text copied from a terminal comes with its colours.
  (text.includes('\x1b[') ? stripVTControlCharacters(text) : text)
    .replace(/^\ufeff+/, '')
    .replace(/\r\r\n|\r\n?/g, '\n')
    // DOS tools end a file with Ctrl-Z.
    .replace(/\p{Cc}$/u, (last) => (last === '\x1a' ? '' : last))
    .normalize('NFC');

function flag(text: string, pattern: RegExp, message: string): Decoded['problem'] {
  const offset = text.search(pattern);
  return offset < 0 ? undefined : { offset, message };
}

function decodeWindows(bytes: Buffer): Decoded {
  const raw = tidy(bytes.toString('latin1'));
  return {
    text: raw.replace(/[\x80-\x9f]/g, (byte) => windowsMarks.charAt(byte.charCodeAt(0) - 0x80)),
    guessed: true,
    problem:
      flag(
        raw,
        /[\xc2\xc3][\x80-\xbf]|\xe2\x80[\x80-\xbf]|^\xef\xbb\xbf/,
        `the file mixes UTF-8 with another encoding, so some accents are damaged. Retype them. ${resave}`,
      ) ??
      flag(
        raw,
        /[\xc0-\xff]{5}|[\x81\x8d\x8f\x90\x9d]/,
        `the file is in an encoding that cannot be told for sure. ${resave}`,
      ),
  };
}

/** Reads UTF-8, UTF-16 and Windows-1252, with any line ends. */
export function decode(bytes: Buffer): Decoded {
  const order = utf16Order(bytes);
  const decoded =
    order || isUtf8(bytes)
      ? { text: tidy(new TextDecoder(order).decode(bytes)) }
      : decodeWindows(bytes);
  if (decoded.text.includes('\0') || /^(\{\\rtf|%PDF-)/.test(decoded.text)) {
    const message = `this is not plain text: it may be a word-processor file or a picture. ${resave}`;
    return { text: '', problem: { offset: 0, message } };
  }
  return { ...decoded, text: unfence(decoded.text) };
}
