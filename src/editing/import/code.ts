import { parseBlocks } from '../../content/read/markdown-parser';
import { placeholderPattern } from '../../content/read/placeholders';
import { lineStartsOf } from '../../content/read/source';
import { applyEdits } from '../text';

const codeSpan = /(?<![`\\])(`+)(?!`)((?:[^\n]|\n(?![ \t]*\n)){1,2000}?)(?<!`)\1(?!`)/g;
// Unicode reserves these characters for a program's own use.
const token = /\ufdd8(\d+)\ufdd9/g;

function codeBlocks(text: string) {
  if (!/```|~~~| {4}|\t/.test(text)) return [];
  const starts = lineStartsOf(text);
  return parseBlocks(text).blocks.flatMap(({ type, map, content, info }) => {
    if (!map || (type !== 'fence' && type !== 'code_block')) return [];
    const [start = 0, next = text.length + 1] = map.map((line) => starts[line]);
    return { start, end: next - 1, fenced: type === 'fence', content, info };
  });
}

/** Puts code out of reach while the text around it is rewritten. */
export function createShelf() {
  const kept: string[] = [];
  const keep = (text: string) => `\ufdd8${kept.push(text) - 1}\ufdd9`;
  const restore = (text: string): string =>
    text.replace(token, (whole, index: string) =>
      kept[+index] === undefined ? whole : restore(kept[+index] ?? ''),
    );

  /** MDX has no indented code, so there only fences count. */
  function hideCode(text: string, indented: boolean) {
    const blocks = codeBlocks(text).filter(({ fenced }) => fenced || indented);
    const edits = blocks.map(({ start, end }) => ({
      start,
      end,
      text: keep(text.slice(start, end)),
    }));
    return applyEdits(text, edits).replace(codeSpan, (span) => keep(span));
  }
  return { keep, restore, hideCode };
}

export function outsideCode(text: string, rewrite: (prose: string) => string) {
  const { hideCode, restore } = createShelf();
  return restore(rewrite(hideCode(text, true)));
}

export const hasPlaceholder = (text: string) => text.search(placeholderPattern) >= 0;
const escape = (text: string, marks: RegExp) =>
  text.replace(marks, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Another generator's `{{ site.x }}` would be read as one of our placeholders, in code too. An
 * entity shows the same text, and code has to become HTML for an entity to work in it.
 */
export function defusePlaceholders(text: string) {
  const edits = codeBlocks(text)
    .filter(({ content }) => hasPlaceholder(content))
    .map(({ start, end, fenced, content, info }) => {
      const [line = ''] = text.slice(start, end).split('\n', 1);
      const code = content.trimEnd().split('\n');
      const lead = fenced
        ? line.slice(0, line.search(/```|~~~/))
        : line.slice(0, line.length - (code[0]?.length ?? 0)).replace(/( {4}|\t)$/, '');
      const language = /^[\w+#-]+/.exec(info.trim())?.[0];
      const lines = code
        .map((one) => escape(one, /[&<{`]/g))
        .join(`\n${lead.replace(/[^>\t]/g, ' ')}`);
      return {
        start,
        end,
        text: `${lead}<pre><code${language ? ` class="language-${language}"` : ''}>${lines}</code></pre>`,
      };
    });
  const { hideCode, restore } = createShelf();
  const prose = hideCode(applyEdits(text, edits), true).replace(token, (whole) => {
    const code = restore(whole);
    return hasPlaceholder(code)
      ? `<code>${escape(code.replace(/^`+ ?| ?`+$/g, ''), /[&<{`*_[\\~|]/g)}</code>`
      : whole;
  });
  return restore(prose).replace(placeholderPattern, (whole) => escape(whole, /\{/g));
}

/** Fields are plain text, so there an invisible word joiner does the same. */
export const defuseField = (text: string) =>
  text.replace(placeholderPattern, (whole) => `{{\u2060${whole.slice(2)}`);
