/** A name is null for what has none, such as the source of a visit from an untagged link. */
export type Row = Figures & { name: string | null };

export interface Figures {
  visits: number;
  views: number;
  leads: number;
}

export type List =
  | 'days'
  | 'pages'
  | 'entries'
  | 'missing'
  | 'sources'
  | 'mediums'
  | 'campaigns'
  | 'referrers'
  | 'forms';

/** What `private.report` returns. Days are in order, and other lists have the most viewed first. */
export type Report = Figures & Record<List, Row[]>;
