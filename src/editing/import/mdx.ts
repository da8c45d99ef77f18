import { readArguments, replaceTag, safeAddress } from './embeds';
import type { Note } from './fields';

const statement =
  /^(?:import\s+(?:[\w$*{][^;'"]{0,500}?\sfrom\s+)?["'][^"'\n]+["'];?[ \t]*$|export\s+(?:const|let|default|function|async|\{).*(?:\n.+)*)\n?/gm;
const expression = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;
const element = new RegExp(
  String.raw`<(/?)([A-Za-z][\w.]*)((?:\s(?:"[^"]*"|'[^']*'|${expression}|[^"'{}<>])*?)?)(/?)>`,
  'g',
);
const wrapped = /^<([A-Za-z][\w.]*)(?:\s[^\n]*)?(?<!\/)>[ \t]*\n([^]*?)^<\/\1>/gm;

/** Without the component around it, indented text would be read as code. */
function outdent(text: string): string {
  return text.replace(wrapped, (whole, name: string, inside: string) => {
    if (name === 'pre') return whole;
    const depth = Math.min(
      ...(inside.match(/^[ \t]*(?=[^\s\ufdd8])/gm) ?? ['']).map(({ length }) => length),
    );
    return whole.replace(inside, () =>
      outdent(inside.replace(new RegExp(`^[ \\t]{0,${depth}}`, 'gm'), '')),
    );
  });
}

/** Turns MDX into Markdown. Nothing in it is run: imported pictures are followed by name. */
export function convertMdx(text: string, note: Note) {
  const imported = new Map<string, string>();
  const bare = text.replace(statement, (whole) => {
    const [, name, path] = /^import\s+([\w$]+)\s+from\s+["'](.+)["']/.exec(whole) ?? [];
    if (name && path) imported.set(name, path);
    note('removed the imports and exports of MDX');
    return '';
  });
  const evaluate = (value: string) =>
    value.startsWith('{')
      ? (/["'`](.*)["'`]/.exec(value)?.[1] ?? imported.get(/[\w$]+/.exec(value)?.[0] ?? '') ?? '')
      : value;

  return outdent(bare)
    .replace(/\{\/\*[^]*?\*\/\}|<\/?>/g, '')
    .replace(element, (whole, closing: string, name: string, rest: string, empty: string) => {
      const isLink = /^(a|Link)$/.test(name);
      const isHtml = /^[a-z]/.test(name);
      if (closing) return isLink ? '</a>' : isHtml ? whole : '';
      const values = new Map(
        [...readArguments(rest)].flatMap(([key, value]) =>
          /^\d/.test(key) ? [] : [[key, evaluate(value)] as const],
        ),
      );
      if (isLink)
        return `<a href="${safeAddress(values.get('href') ?? values.get('to') ?? '')}">${empty && '</a>'}`;
      if (!isHtml || (name === 'img' && rest.includes('{')))
        return replaceTag(whole, name, values, note);
      return whole.replace(
        new RegExp(String.raw`\s(?:[\w-]+=${expression}|className="[^"]*")`, 'g'),
        '',
      );
    })
    .replace(/\{(["'`])([^"'`\n]*)\1\}/g, '$2');
}
