import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import iconv from 'iconv-lite';
import type * as Detector from 'jschardet';

export interface Decoded {
  /** With `\n` line ends, composed accents and no byte-order mark. */
  text: string;
  /** Why the text cannot be trusted, and where in it. */
  problem?: { offset: number; message: string };
  /** Set when the file did not say what it is, and Windows-1252 was assumed. */
  guessed?: boolean;
}

const WINDOWS = 'cp1252';
// A few accents are too little to tell the other code pages apart.
const choices = {
  includeEncodings: ['utf-16', 'utf-16-le', 'utf-16-be', WINDOWS],
  compatNames: false,
};

// eslint-disable-next-line @typescript-eslint/no-require-imports -- It is slow to load, and seldom needed.
const detector = () => require('jschardet') as typeof Detector;

/** UTF-8 skips the detector, which takes 0.4 ms a file and believes a `<meta charset>` in a sample. */
export const encodingOf = (bytes: Buffer) =>
  isUtf8(bytes) && !bytes.includes(0)
    ? 'utf-8'
    : (detector().chardet.detect(bytes, choices).encoding ?? WINDOWS);

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export const bytesToText = (bytes: Buffer) => iconv.decode(bytes, encodingOf(bytes));

const resave = 'Save it as plain text in UTF-8.';
const notText = `this is not plain text: it may be a word-processor file or a picture. ${resave}`;

/** What other encodings look like when they are read as Windows-1252. */
const misreadings: [RegExp, string][] = [
  [
    /[ÂÃ][^\p{ASCII}À-ÿ]|â€\P{ASCII}|^ï»¿/u,
    `the file mixes UTF-8 with another encoding, so some accents are damaged. Retype them. ${resave}`,
  ],
  [/[À-ÿ]{5}|\ufffd/, `the file is in an encoding that cannot be told for sure. ${resave}`],
];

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

/** The text of an editor's file, however it was saved or pasted together. */
export function decode(bytes: Buffer): Decoded {
  const text = unfence(tidy(bytesToText(bytes)));
  if (text.includes('\0') || /^(\{\\rtf|%PDF-)/.test(text))
    return { text: '', problem: { offset: 0, message: notText } };
  if (encodingOf(bytes) !== WINDOWS) return { text };
  const problem = misreadings
    .map(([pattern, message]) => ({ offset: text.search(pattern), message }))
    .find(({ offset }) => offset >= 0);
  return { text, problem, guessed: true };
}
