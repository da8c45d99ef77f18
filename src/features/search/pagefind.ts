// The part of Pagefind's browser API that we use. Its package has types only for the Node API.

export interface Anchor {
  id: string;
  text: string;
  /** Every location is the number of a word in `content`. */
  location: number;
}

export interface Fragment {
  content: string;
  filters: { label: [string] };
  anchors: Anchor[];
  locations: number[];
  sub_results: {
    anchor?: Anchor;
    weighted_locations: { location: number; balanced_score: number }[];
  }[];
}

export interface Pagefind {
  search(query: string): Promise<{ results: { data(): Promise<Fragment> }[] }>;
  destroy(): Promise<void>;
}

export interface PagefindModule {
  createInstance(options: { basePath: string; ranking: { termSimilarity: number } }): Pagefind;
}
