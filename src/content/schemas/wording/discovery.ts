import { pageKinds } from '../../kinds';
import { group, text } from '../fields';
import { forBuild } from '../hints';

const kindLabels = Object.entries(pageKinds).map(
  ([kind, { called, calledAs = kind }]) =>
    [calledAs, text(`Such as ${called}.`).default(called)] as const,
);

export const discoveryWording = group(
  {
    feed: text("The name of the RSS feed. {name} is the site's name.").default('{name} blog'),
    cliGuide: forBuild(
      text(
        'The title of /downloads/cli-guide.md, which holds all the documentation. Without it, that file is not written.',
      ).optional(),
    ),
    cliGuideSource: forBuild(
      text('The link from that guide to the documentation page.').default(
        'The current version of this guide',
      ),
    ),
    trialOffer: forBuild(
      text('What search engines are told the free trial is called.').default('Free trial'),
    ),
    kinds: forBuild(
      group(
        Object.fromEntries(kindLabels),
        'What each kind of page is called in search results, on social cards and in llms.txt.',
      ).prefault({}),
    ),
  },
  'Labels for search engines, feeds, social cards and the CLI guide.',
);
