import { group, text } from '../fields';

export const discoveryWording = group(
  {
    feed: text('The name of the RSS feed.'),
    cliGuide: text('The title of the downloadable CLI guide.'),
    cliGuideSource: text('The link from that guide to the documentation page.'),
    trialOffer: text('What search engines are told the free trial is called.'),
    kinds: group(
      {
        page: text('An ordinary page.'),
        place: text('A country or city page.'),
        industry: text('An industry page.'),
        post: text('A blog post.'),
        guide: text('A guide.'),
        'case-study': text('A case study.'),
        resource: text('A featured resource.'),
        doc: text('A documentation tab.'),
        legal: text('A legal text.'),
      },
      'What each kind of page is called in search results, on social cards and in llms.txt.',
    ),
  },
  'Labels for search engines, feeds, social cards and the CLI guide.',
);
