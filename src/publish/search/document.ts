import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { KEYWORDS_ID, spaced, TOP_ID } from '../../features/search/words';
import type { SearchPage } from './pages';

type Part = Pick<Queries.Passage, 'blocks' | 'keywords'>;

const body = ({ blocks, keywords }: Part) => [
  ...blocks.map((block) => h('p', spaced(block))),
  keywords.length > 0
    ? h('p', { id: KEYWORDS_ID, dataPagefindWeight: 5 }, spaced(keywords.join(' ')))
    : null,
];

/** A page as Pagefind reads it. It comes from the graph, since the preview builds no HTML. */
export function searchDocument({ path, kind, title, summary, keywords, passages }: SearchPage) {
  // As a filter, since Pagefind would search it as metadata.
  const label = `label:${encodeURIComponent(JSON.stringify({ path, kind, title }))}`;
  const opening = passages.filter(({ anchor }) => !anchor);
  const content = [
    h('h1', { id: TOP_ID }, spaced(title)),
    ...body({
      blocks: [summary, ...opening.flatMap((part) => part.blocks)],
      keywords: [...keywords, ...opening.flatMap((part) => part.keywords)],
    }),
    ...passages.flatMap((passage) =>
      passage.anchor
        ? [h('h2', { id: passage.anchor }, spaced(passage.heading ?? '')), ...body(passage)]
        : [],
    ),
  ];
  return toHtml(h('html', h('body', { dataPagefindFilter: label }, content)));
}
