import type { SearchPage } from './pages';

/** In characters. The pages that come last, which are the oldest posts, lose their text first. */
export const TEXT_LIMITS = { page: 20_000, site: 500_000 };

/** The same pages as one JSON file, for other tools. */
export function searchList(pages: SearchPage[]) {
  let allowance = TEXT_LIMITS.site;
  const entries = pages.map(({ path, kind, title, summary, keywords, passages }) => {
    const blocks = allowance > 0 ? passages.flatMap((passage) => passage.blocks) : [];
    const text = blocks.join(' ').slice(0, TEXT_LIMITS.page);
    allowance -= text.length;
    const topics = [...keywords, ...passages.flatMap(({ heading }) => heading ?? [])].join(' ');
    return { path, kind, title, summary, topics, text };
  });
  return JSON.stringify(entries);
}
