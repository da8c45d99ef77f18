import { group, text } from '../fields';

export const offlineWording = group(
  {
    title: text('The heading.'),
    text: text('The lines under it.'),
    retry: text('The button that loads the page again.'),
  },
  'What a visitor without a connection sees in place of a page that they have not opened before.',
);
