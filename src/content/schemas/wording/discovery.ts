import { pageKinds } from '../../kinds';
import { group, text } from '../fields';

const kindLabels = Object.entries(pageKinds).map(
  ([kind, { called, calledAs = kind }]) =>
    [calledAs, text(`Such as ${called}.`).default(called)] as const,
);

export const discoveryWording = group(
  {
    feed: text('The name of the RSS feed.'),
    cliGuide: text('The title of the downloadable CLI guide.'),
    cliGuideSource: text('The link from that guide to the documentation page.'),
    trialOffer: text('What search engines are told the free trial is called.'),
    kinds: group(
      Object.fromEntries(kindLabels),
      'What each kind of page is called in search results, on social cards and in llms.txt.',
    ),
  },
  'Labels for search engines, feeds, social cards and the CLI guide.',
);
