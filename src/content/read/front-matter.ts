import type { Source } from './source';

/** Offsets in a Markdown file. The fields stand between `start` and `end`. */
interface FrontMatter {
  start: number;
  end: number;
  bodyStart: number;
}

const example = 'a line of ---, then fields such as title:, then another line of ---';

export function splitFrontMatter(source: Source): FrontMatter | undefined {
  const { text } = source;
  const first = text.search(/\S/);
  if (first < 0)
    return source.error(0, `the file is empty. Start it with ${example}; or delete it.`);

  const opening = /^-{3,}[^\S\n]*(ya?ml)?(\n|$)/.exec(text.slice(first));
  if (!opening) {
    const cause = text.startsWith('+++', first)
      ? 'the front matter is TOML, which npm run import converts'
      : /^-*[–—]/.test(text.slice(first))
        ? 'the opening hyphens were turned into a long dash'
        : 'the opening --- is missing';
    return source.error(first, `${cause}. The file must start with ${example}.`);
  }

  const start = first + opening[0].length;
  const rest = text.slice(start);
  // An indented rule may be part of a value, so it closes the fields only if nothing else does.
  const closing = /^(-{3,}|\.{3})[^\S\n]*$/m.exec(rest) ?? /^[ \t]+-{3,}[^\S\n]*$/m.exec(rest);
  if (!closing) {
    return source.error(
      first,
      'the front matter never ends. Add a line of --- after its last field.',
    );
  }
  const end = start + closing.index;
  return { start, end, bodyStart: end + closing[0].length };
}
