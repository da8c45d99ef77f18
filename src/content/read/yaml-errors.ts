import type { YAMLError } from 'yaml';
import { lineEnd, lineStart } from './source';
import { quote } from './suggest';
import { BROKEN, unmask } from './yaml-masks';

interface Explanation {
  offset: number;
  message: string;
  /** The text with the faulty value blanked out, where the rest can still be read. */
  repaired?: string;
}

/** The fix for text that YAML takes for syntax. */
export function askForQuotes(cause: string, typed: string) {
  const text = unmask(typed)
    .trim()
    .replace(/^“(.*)”$/, '$1');
  const quoted = /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : quote(text);
  return `${cause}. Put straight quotes around the whole value${text.length > 100 ? '.' : `: ${quoted}`}`;
}

function lineAround(yaml: string, offset: number) {
  const start = lineStart(yaml, offset);
  return { start, line: yaml.slice(start, lineEnd(yaml, offset)) };
}

function causeIn(value: string) {
  if (/^("([^"\\]|\\["\\nt])*"|'([^']|'')*'|[|>][+-]?)\s*(#.*)?$/.test(value)) return undefined;
  if (/^"[^"]*\\/.test(value))
    return 'a backslash between double quotes starts a special character';
  if (/^["']/.test(value)) return 'a quotation mark is not closed, or ends before the value does';
  if (/^(\{[\w ]+:|\[.*[\],]\s*$|[[{]\s*$)/.test(value)) return undefined;
  if (/^([[\]{}@`%*&!|>,]|[-?] )/.test(value))
    return `a value cannot start with ${value.charAt(0)}`;
  return /:(\s|$)/.test(value) ? 'a colon inside a value starts a new field' : undefined;
}

function explainValue(yaml: string, at: number): Explanation | undefined {
  const { start, line } = lineAround(yaml, at);
  const [, lead = '', value = ''] = /^([\w -]+: +| *- +)(\S.*)$/.exec(line) ?? [];
  const cause = causeIn(value);
  if (!cause) return undefined;
  const offset = start + lead.length;
  return {
    offset,
    message: askForQuotes(
      cause,
      value.replace(/^(["'])(.*)\1\s*$/, '$2').replace(/^["']([^"']*)$/, '$1'),
    ),
    repaired:
      yaml.slice(0, offset) + BROKEN.repeat(value.length) + yaml.slice(offset + value.length),
  };
}

function explainLine(yaml: string, at: number): Explanation | undefined {
  const { start, line } = lineAround(yaml, at);
  const tab = /^ *\t/.exec(line);
  if (tab)
    return {
      offset: start + tab[0].length - 1,
      message: 'this line is indented with a tab. Use spaces.',
    };
  const marker = /^( *)(-[^\s-]|[*•–] )/.exec(line);
  if (marker) {
    return {
      offset: start + (marker[1]?.length ?? 0),
      message: 'an item of a list starts with a hyphen and a space. Write "- " and then the item.',
    };
  }
  const [, lead, key] = /^( *(?:- +)?)(\w[\w-]*)(?::[^\s/]| *[=：])/.exec(line) ?? [];
  if (lead === undefined) return undefined;
  return {
    offset: start + lead.length,
    message: `a field's name is followed by a colon and a space. Write "${key}: " and then the value.`,
  };
}

const indentation =
  'this line does not fit the ones around it. Write "name: value", line it up with its neighbours, and put quotes around text that has a colon.';
const brackets =
  'this cannot be read between [ ] or { }. Close each bracket, separate items with commas, and put quotes around text that has , : # or brackets.';

/** Turns the parser's first complaint into the editor's likely mistake. */
export function explainYamlError(yaml: string, error: YAMLError): Explanation {
  const [at] = error.pos;
  if (error.code === 'MULTIPLE_DOCS') {
    return {
      offset: at,
      message:
        'a line of --- starts a second document, and a file holds only one. Remove the line.',
    };
  }
  // An open quotation mark is noticed only where the parser gives up looking for its partner.
  const opened = /closing .?quote/.test(error.message)
    ? yaml.slice(0, at).search(/(?<=[:-] +)("[^"]*|'[^']*)$/)
    : -1;
  const offset = opened < 0 ? at : opened;
  const runsOn = error.code === 'BLOCK_AS_IMPLICIT_KEY' && yaml.indexOf('\n', at) + 1;
  return (
    explainValue(yaml, offset) ??
    explainLine(yaml, offset) ?? {
      // A line that is indented too far reads as more of the value above it.
      offset: runsOn ? runsOn + Math.max(0, yaml.slice(runsOn).search(/\S/)) : offset,
      message: /flow/i.test(error.message) ? brackets : indentation,
    }
  );
}
