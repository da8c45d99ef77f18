import { z } from 'zod';
import { documentKinds } from '../../kinds/documents';
import { pluralsOf } from '../../kinds/kind';
import {
  choice,
  day,
  email,
  flag,
  group,
  href,
  icon,
  image,
  lang,
  link,
  list,
  markdown,
  optionalList,
  richText,
  richTexts,
  sample,
  slug,
  statistic,
  text,
  video,
} from '../fields';
import { hinted } from '../hints';
import {
  actions,
  facts,
  finding,
  note,
  personShape,
  pictureShape,
  points,
  section,
  terminal,
} from './parts';

// Sections whose words all stand in the page's own file.

export const hero = section('hero', 'The top of a page, with its main heading.', {
  actions,
  note: note('buttons'),
  statistic: statistic.describe('The headline figure, shown large.').optional(),
  capture: flag('Shows the trial box with its email field.'),
  ...pictureShape,
  terminal: terminal.optional(),
  finding: finding.optional(),
  particles: flag('Draws moving particles behind the hero.'),
  icon: icon.describe('The icon in the artwork of a hero that has no panel.').optional(),
});

export const stats = section('stats', 'A band of large figures.', {
  shared: optionalList(slug('The id of a figure.'), 'Figures from content/statistics.yaml, by id.'),
  items: optionalList(statistic, 'Figures that only this page states.'),
});

export const cards = section('cards', 'A set of related items.', {
  layout: choice(
    ['grid', 'rows', 'columns'],
    'grid: boxed cards. rows: a list beside the heading. columns: open columns without boxes.',
  ).default('grid'),
  items: list(
    group(
      {
        icon: icon.optional(),
        ...pictureShape,
        tag: text('A small label, such as a regulator or a status.').optional(),
        count: choice(
          pluralsOf(documentKinds),
          'Shows how many of these are published, in place of the tag.',
        ).optional(),
        collection: slug(
          'Counts and links to this collection. Until it has a page, the card says that it is coming.',
        ).optional(),
        title: text('The title of the item.'),
        text: richText('One or two sentences.'),
        points,
        link: link('Where the item leads.').optional(),
        lang: lang.optional(),
      },
      'One item.',
    ),
    'The items.',
  ),
});

export const split = section('split', 'Words on one side, and a picture or a panel on the other.', {
  points,
  actions,
  ...pictureShape,
  facts: facts.optional(),
  terminal: terminal.optional(),
  finding: finding.optional(),
  reverse: flag('Puts the picture or the panel on the left.'),
});

export const media = hinted(
  { soughtAs: ['video', 'image', 'picture'] },
  section('media', 'A large picture or a video.', {
    ...pictureShape,
    video: video(
      'An MP4 or WebM file beside this one, or an address on YouTube or Vimeo. The picture shows until it is played.',
    ).optional(),
    caption: richText('A line under it.').optional(),
    sample,
  }),
);

export const logos = section('logos', 'A row of logos, such as of customers or integrations.', {
  items: list(
    group(
      {
        name: text('Whose logo it is. Without a picture, this is shown.'),
        image: image('The logo, beside this file.').optional(),
        href: href('Where the logo leads.').optional(),
      },
      'One logo.',
    ),
    'The logos.',
  ),
  sample,
});

export const prose = section('prose', 'Running text.', {
  body: markdown('Markdown, as in a post. For several lines, write body: | and indent them below.'),
});

export const steps = section('steps', 'Numbered steps or a timeline.', {
  items: list(
    group(
      {
        label: text('Replaces the number, such as Q1 2026.').optional(),
        due: day('The day this is promised by. The launch check lists it once passed.').optional(),
        title: text('The title of the step.'),
        text: richText('What happens in it.'),
        command: text('A command, shown with a copy button.').optional(),
      },
      'One step.',
    ),
    'The steps, in order.',
  ),
  sample,
});

export const table = section('table', 'A table. The first cell of each row names the row.', {
  columns: list(z.string().min(1), 'The column headings.'),
  rows: list(
    richTexts('One cell for each column. Yes and No are drawn as a tick and a dash.'),
    'The rows.',
  ),
});

export const testimonials = section('testimonials', 'Quotes. The first is shown large.', {
  items: list(
    group(
      {
        quote: richText('What was said, without quotation marks.'),
        name: text('Who said it.').optional(),
        role: text('The role of whoever said it.').optional(),
        company: text('Their company, or a description of it.').optional(),
        ...personShape,
        stars: z.int().min(1).max(5).describe('A row of one to five stars.').optional(),
        lang: lang.optional(),
        sample,
      },
      'One quote.',
    ),
    'The quotes.',
  ),
});

export const stories = section('stories', 'Cases told as challenge, solution and result.', {
  items: list(
    group(
      {
        icon: icon.optional(),
        title: text('The title of the case.'),
        challenge: richText('The problem.'),
        solution: richText('What was done.'),
        result: richText('What came of it.'),
        sample,
      },
      'One case.',
    ),
    'The cases.',
  ),
});

export const faq = section('faq', 'Questions that open to show their answers.', {
  items: list(
    group(
      {
        question: text('The question.'),
        answer: richText('The answer. A blank line starts a paragraph.'),
        link: link('Where to read more.').optional(),
      },
      'One question.',
    ),
    'The questions.',
  ),
});

export const commands = section('commands', 'Commands, each with a copy button.', {
  items: list(
    group({ command: text('The command.'), text: richText('What it does.') }, 'One command.'),
    'The commands.',
  ),
  sample,
});

export const links = section('links', 'A row of small links, such as topics.', {
  items: list(link('One link.'), 'The links.'),
});

export const team = section('team', 'The people behind the product.', {
  members: list(
    group(
      {
        name: text('Their name. Without one, the role stands in its place.').optional(),
        role: text('Their role.'),
        email: email('Their mail address.').optional(),
        bio: richText('A sentence or two about their work.').optional(),
        ...personShape,
        sample,
      },
      'One person.',
    ),
    'The people.',
  ),
  more: richText('A note after the last person.').optional(),
});

export const cta = section('cta', 'A closing call to action.', {
  actions,
  note: note('buttons'),
});
