import { quote } from '../../content/read/suggest';
import { readArguments, replaceHighlights, replaceTag, safeAddress } from './embeds';
import type { Note } from './fields';
import { textAt, type Values } from './values';

const tag = (inside: string) => String.raw`\{%-?\s*${inside}\s*-?%\}`;
const block = (name: string) => new RegExp(`${tag(name)}([^]*?)${tag(`end${name}`)}`, 'g');
const highlight = new RegExp(
  String.raw`([ \t]{0,12})${tag(String.raw`(?:highlight|codeblock)\s*(?:lang:)?([^%\n]*)`)}([^]*?)${tag('end(?:highlight|codeblock)')}`,
  'g',
);
const siteRoot = /\/?(?:\{\{-?\s*site\.(?:github\.)?(?:base_?)?url\s*-?\}\}\/?)+/g;
const output = /\{\{-?\s*((?:"[^"\n]*"|'[^'\n]*'|(?:site|page)\.[\w.-]+))\s*(\|[^{}\n]*)?-?\}\}/g;

/** Reads the blocks that hold code. `keep` shields what is between `raw` tags from later steps. */
export function convertLiquidBlocks(text: string, keep: (text: string) => string, note: Note) {
  const shielded = text
    .replace(
      new RegExp(`^[ \\t]*(${tag('raw')})[ \\t]*\\n|\\n[ \\t]*(${tag('endraw')})[ \\t]*$`, 'gm'),
      '$1$2',
    )
    .replace(block('raw'), (_, inside: string) => inside.replaceAll('{', keep))
    .replace(block('comment'), () => {
      note('removed a Liquid comment');
      return '';
    });
  return replaceHighlights(shielded, highlight, note);
}

/** Replaces values and tags. `scope` holds the old `site` and the `page`. */
export function convertLiquid(text: string, scope: Values, note: Note) {
  return text
    .replace(siteRoot, (whole, at: number) => {
      const inAddress =
        /[("'=]/.test(text.charAt(at - 1)) ||
        /[\w{/]/.test(text.charAt(at + whole.length)) ||
        whole.endsWith('/');
      return inAddress ? '/' : whole;
    })
    .replace(output, (whole, value: string, filters = '') => {
      const isLiteral = /^["']/.test(value);
      const result = isLiteral ? value.slice(1, -1) : textAt(scope, value);
      if (result && /_url|site\.(base)?url/.test(filters))
        return safeAddress(result.includes('://') ? result : `/${result.replace(/^\/+/, '')}`);
      if (!result || (isLiteral && filters)) return whole;
      note(`replaced ${quote(whole)} with its value`);
      return result;
    })
    .replace(
      new RegExp(`/?${tag(String.raw`(post_url|link)\s+([^%\n]+?)`)}`, 'g'),
      (_, name: string, target: string) => {
        const path = target.replace(/^["'/]+|["']$/g, '');
        // Jekyll's default address, which is also the best guess if the post is not imported.
        return safeAddress(
          name === 'link'
            ? `/${path}`
            : `/${path.replace(/(\d{4})-(\d\d?)-(\d\d?)-/, '$1/$2/$3/')}.html`,
        );
      },
    )
    .replace(
      new RegExp(tag(String.raw`([a-z_]+)((?:[^%]|%(?!\})){0,2000}?)`), 'g'),
      (whole, name: string, rest: string) => {
        if (name.startsWith('end')) return '';
        const [, included = name, values = rest] =
          (name.startsWith('include') && /^\s*(\S+)([^]*)/.exec(rest)) || [];
        return replaceTag(whole, included, readArguments(values), note);
      },
    );
}

/** Kramdown's `{: .class}` and `{:toc}` would show as text. */
export const removeKramdown = (text: string, note: Note) =>
  text.replace(
    /^[*\d-]\.? .*\n\{:\s*toc\s*\}\n?|^\{:[^{}\n]*\}[ \t]*\n|\{:\s*(?:[.#]\w|[\w-]+=)[^{}\n]*\}/gm,
    () => {
      note('removed Kramdown attributes such as {: .class}');
      return '';
    },
  );
