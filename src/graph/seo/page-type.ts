import { kindOf, type PageKind } from '../../content/kinds';

export type PageType = 'SoftwareTool' | 'WebApplication' | 'Article' | 'CollectionPage' | 'WebPage';

const rules: [PageType, string[]][] = [
  ['SoftwareTool', ['pentest', 'tools', 'scanner']],
  ['WebApplication', ['chat']],
  ['Article', ['blog', 'guides']],
];

/** What search engines are told a page is: by what it holds, or else by whole words of its path. */
export function pageType(path: string, kind?: PageKind, listsArticles = false): PageType {
  if (kind && kindOf(kind).isArticle) return 'Article';
  if (listsArticles && path !== '/') return 'CollectionPage';
  const words = path.split(/[/-]/);
  return rules.find(([, signs]) => signs.some((sign) => words.includes(sign)))?.[0] ?? 'WebPage';
}
