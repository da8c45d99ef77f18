import { group, image, link, optionalList, text } from '../schemas/fields';
import { filled } from '../schemas/hints';
import { pageShape, type Kind } from './kind';
import { standIns } from './stand-ins';

const schema = group(
  {
    ...pageShape,
    title: filled(text('The title of their page. Without it, the name.')),
    name: text(
      'The name in bylines. A post names its author by this, or by the name of this file.',
    ),
    role: text('What they do, such as Head of research.').optional(),
    bio: text('A few sentences about them.'),
    photo: image('A square picture beside this file.').optional(),
    links: optionalList(link('One link.'), 'Their pages elsewhere.'),
  },
  'An author, whose page lists their posts.',
);

export const author: Kind<typeof schema> & { syntax: 'yaml' } = {
  folder: 'authors',
  prefix: '/authors/',
  called: 'Author',
  syntax: 'yaml',
  schema,
  starter: ({ title }) => ({
    title: undefined,
    name: title,
    bio: standIns.bio,
  }),
};
