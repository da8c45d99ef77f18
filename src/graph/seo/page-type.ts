import { kindOf, type PageKind } from '../../content/kinds';

export type PageType = 'SoftwareTool' | 'WebApplication' | 'Article' | 'WebPage';

const rules: [PageType, string[]][] = [
  ['SoftwareTool', ['pentest', 'tools', 'scanner']],
  ['WebApplication', ['chat']],
  ['Article', ['blog', 'guides']],
];

/** What search engines are told a page is: by its kind, or else by whole words of its path. */
export function pageType(path: string, kind?: PageKind): PageType {
  if (kind && kindOf(kind).isArticle) return 'Article';
  const words = path.split(/[/-]/);
  return rules.find(([, signs]) => signs.some((sign) => words.includes(sign)))?.[0] ?? 'WebPage';
}
