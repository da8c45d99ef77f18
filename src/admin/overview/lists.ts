import type { List } from '../../lib/report';
import type { Filter } from '../view';
import type { MEASURES } from './measures';

type Column = keyof typeof MEASURES;

export interface Ranked {
  list: List;
  title: string;
  /** What a click on a row filters by. */
  filter: Filter;
  /** The filter under which no roll-up can give this list. */
  excludedBy?: Filter;
  /** The first ranks the rows, until another is chosen. */
  columns: [Column, ...Column[]];
  /** The name of the row that has none. */
  unnamed?: string;
  empty?: string;
}

const columns: Ranked['columns'] = ['visits', 'leads', 'conversion'];

/** The lists of one card are its tabs. */
export const CARDS: [Ranked, ...Ranked[]][] = [
  [
    {
      list: 'campaigns',
      title: 'Campaigns',
      filter: 'campaign',
      columns: ['leads', 'visits', 'conversion'],
      unnamed: 'No campaign',
    },
  ],
  [
    { list: 'sources', title: 'Sources', filter: 'source', columns, unnamed: 'No source tag' },
    { list: 'referrers', title: 'Referrers', filter: 'referrer', columns, unnamed: 'Direct' },
    { list: 'mediums', title: 'Mediums', filter: 'medium', columns, unnamed: 'No medium tag' },
  ],
  [
    {
      list: 'entries',
      title: 'Entry pages',
      filter: 'entry',
      excludedBy: 'page',
      columns,
      unnamed: 'Unknown',
    },
  ],
  [
    {
      list: 'pages',
      title: 'Pages',
      filter: 'page',
      excludedBy: 'entry',
      columns: ['views', 'visits', 'leads'],
    },
  ],
  [
    {
      list: 'forms',
      title: 'Forms',
      filter: 'form',
      columns: ['leads'],
      empty: 'No form was sent.',
    },
  ],
  [
    {
      list: 'missing',
      title: 'Missing addresses',
      filter: 'page',
      excludedBy: 'entry',
      columns: ['views'],
      empty: 'Nobody met a dead address.',
    },
  ],
];
