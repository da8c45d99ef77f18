import { formatDay } from '../../lib/format';
import type { IconName } from '../../lib/icon-names';
import type { Content, DocumentRecord } from '../model';

export interface Picture {
  src: string;
  srcSet?: string;
  width?: number;
  height?: number;
}

/** Content, with a way to find where the build has published a record's picture or download. */
export interface Publication extends Content {
  asset(record: DocumentRecord, reference: string): Picture | undefined;
}

/** A document as it appears in a list. */
export interface Card {
  path: string;
  title: string;
  excerpt: string;
  readTime: string;
  /** The category, level, industry or type. Filters match on it. */
  label?: string;
  icon: IconName;
  image?: Picture;
  date?: { iso: string; text: string };
  author?: string;
  download?: string;
  results?: string[];
  illustrative?: boolean;
}

function particulars(site: Publication, record: DocumentRecord): Partial<Card> {
  switch (record.kind) {
    case 'post': {
      const category = site.blog.categories.find(({ slug }) => slug === record.category);
      const date = { iso: record.date, text: formatDay(record.date) };
      return { label: category?.name, icon: category?.icon ?? 'file', date, author: record.author };
    }
    case 'guide':
      return {
        label: record.level,
        icon: site.library.groups.find(({ id }) => id === record.group)?.icon ?? 'book',
      };
    case 'case-study':
      return {
        label: record.industry,
        icon: 'briefcase',
        results: record.results,
        illustrative: record.sample,
      };
    case 'resource':
      return {
        label: record.type,
        icon: ({ Guide: 'book', Whitepaper: 'file', Report: 'activity' } as const)[record.type],
      };
    default:
      return {};
  }
}

export function cardOf(site: Publication, record: DocumentRecord): Card {
  const { path, title, excerpt, readTime } = record;
  const image = 'image' in record && record.image ? site.asset(record, record.image) : undefined;
  const download =
    'download' in record && record.download ? site.asset(record, record.download)?.src : undefined;
  return {
    path,
    title,
    excerpt,
    readTime,
    icon: 'file',
    image,
    download,
    ...particulars(site, record),
  };
}
