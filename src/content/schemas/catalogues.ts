import { z } from 'zod';
import {
  address,
  category,
  choice,
  group,
  icon,
  optionalList,
  slug,
  statisticShape,
  text,
} from './fields';
import { filled, hinted } from './hints';

// Small lists that pages refer to by id.

export const blogSchema = group(
  {
    categories: optionalList(
      group(
        {
          slug: slug('Its name in addresses.'),
          name: text('Its name on the page.'),
          description: text('The introduction of its own page.').optional(),
          icon: icon.optional(),
        },
        'One category.',
      ),
      'The categories, in the order of their filter buttons.',
    ),
    defaultCategory: category('The category of a post that names none.').optional(),
    defaultAuthor: filled(
      text("The author of a post that names none. Without it, the site's name."),
    ),
  },
  'The categories and defaults of the blog.',
);

export const librarySchema = group(
  {
    groups: optionalList(
      group(
        {
          id: slug('What guides write after group:.'),
          title: text('Its heading.'),
          description: text('What it covers.'),
          icon,
        },
        'One group.',
      ),
      'The groups, in order.',
    ),
  },
  'How guides are grouped.',
);

export const statisticsSchema = optionalList(
  group(
    { id: slug('What a stats section lists under shared:.'), ...statisticShape },
    'One figure.',
  ),
  'Figures about the product, each stated once.',
);

export const collectionSchema = hinted(
  { named: true },
  group(
    {
      title: text('The heading of its listing.'),
      path: address('The address of its listing, such as /changelog/. Its pages lie below.'),
      description: text('The introduction of its listing.').optional(),
      order: choice(
        ['date', 'manual'],
        'date: the newest first. manual: by the order of each file, with a side list.',
      ).default('date'),
      icon: icon.optional(),
    },
    'A collection, under the name of its folder in content/.',
  ),
);

export const collectionsSchema = z
  .object({})
  .catchall(collectionSchema)
  .default({})
  .describe('Folders of Markdown that each become a listing, pages and a feed.');

export interface Catalogues {
  collections: z.output<typeof collectionsSchema>;
  blog: z.output<typeof blogSchema>;
  library: z.output<typeof librarySchema>;
}
