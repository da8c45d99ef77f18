import MarkdownIt from 'markdown-it';

export type Token = ReturnType<MarkdownIt['parse']>[number];

/** The target of a link, and where it stands in the piece of text that the parser was reading. */
export interface Destination {
  url: string;
  within: string;
  start: number;
  end: number;
}

const parser = new MarkdownIt({ html: true });
// Most paragraphs hold nothing to check, so their insides are parsed only on request.
parser.core.ruler.enableOnly(['block']);

// markdown-it keeps no positions within a line. So each destination is noted as it is parsed,
// and its token carries the number of the note in place of the address.
let destinations: Destination[] = [];
let pending: Omit<Destination, 'url'> | undefined;
const { parseLinkDestination } = parser.helpers;

Object.assign(parser.helpers, {
  parseLinkDestination(within: string, start: number, max: number) {
    const result = parseLinkDestination(within, start, max);
    const bracket = Number(within[start] === '<');
    pending = result.ok ? { within, start: start + bracket, end: result.pos - bracket } : undefined;
    return result;
  },
});
parser.validateLink = () => true;
parser.normalizeLink = (url) => {
  destinations.push({ url, ...(pending ?? { within: url, start: 0, end: url.length }) });
  pending = undefined;
  return String(destinations.length - 1);
};

export const unescapeMarkdown = parser.utils.unescapeAll;

/** Parses one document. What it returns is good until the next call. */
export function parseBlocks(markdown: string) {
  destinations = [];
  const environment = {};
  // markdown-it knows no footnotes, and would take a one-word note for a link definition.
  const blocks = parser.parse(markdown.replace(/^( {0,3}\[\^[^\]\s]+\]):/gm, '$1 '), environment);
  return {
    blocks,
    /** Of the `[name]: address` lines, which are all that is parsed so far. */
    definitions: [...destinations],
    destinationOf: (token: Token) =>
      destinations[Number.parseInt(token.attrGet('href') ?? token.attrGet('src') ?? '')],
    parseInline(block: Token) {
      const tokens: Token[] = [];
      parser.inline.parse(block.content, parser, environment, tokens);
      return tokens;
    },
  };
}

/** The words of some inline tokens, without any markup. */
export const plainText = (tokens: Token[]) =>
  tokens
    .map(({ type, content }) => {
      if (type.endsWith('break')) return ' ';
      if (type === 'text') return content.replace(/\[\^[^\]\s]+\]/g, '');
      return type === 'text_special' || type === 'code_inline' ? content : '';
    })
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
