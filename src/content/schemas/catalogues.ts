import type { z } from 'zod';
import { category, group, icon, list, optionalList, slug, statisticShape, text } from './fields';

// Small lists that pages refer to by id.

export const blogSchema = group(
  {
    categories: list(
      group(
        {
          slug: slug('Its name in addresses.'),
          name: text('Its name on the page.'),
          icon: icon.optional(),
        },
        'One category.',
      ),
      'The categories, in the order of their filter buttons.',
    ),
    defaultCategory: category('The category of a post that names none.'),
    defaultAuthor: text('The author of a post that names none.'),
  },
  'The categories and defaults of the blog.',
);

export const librarySchema = group(
  {
    groups: list(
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

export interface Catalogues {
  blog: z.output<typeof blogSchema>;
  library: z.output<typeof librarySchema>;
}
