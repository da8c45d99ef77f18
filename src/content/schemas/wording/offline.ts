import { group, text } from '../fields';

export const offlineWording = group(
  {
    title: text('The heading.').default('You are offline'),
    text: text('The lines under it.').default(
      'This page is not saved on your device. Pages that you have already opened still work. Try this one again once you are connected.',
    ),
    retry: text('The button that loads the page again.').default('Try again'),
  },
  'What a visitor without a connection sees in place of a page that they have not opened before.',
);
