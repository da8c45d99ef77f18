import { z } from 'zod';
import { documentKinds } from '../../kinds/documents';
import { pluralsOf } from '../../kinds/kind';
import {
  choice,
  day,
  email,
  flag,
  group,
  icon,
  lang,
  link,
  list,
  optionalList,
  sample,
  slug,
  statistic,
  text,
  texts,
} from '../fields';
import { actions, facts, finding, points, section, terminal } from './parts';

// Sections whose words all stand in the page's own file.

export const hero = section('hero', 'The top of a page, with its main heading.', {
  actions,
  note: text('Small print under the buttons.').optional(),
  statistic: statistic.describe('The headline figure, shown large.').optional(),
  capture: flag('Shows the trial box with its email field.'),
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
        tag: text('A small label, such as a regulator or a status.').optional(),
        count: choice(
          pluralsOf(documentKinds),
          'Shows how many of these are published, in place of the tag.',
        ).optional(),
        collection: slug(
          'Counts and links to this collection. Until it has a page, the card says that it is coming.',
        ).optional(),
        title: text('The title of the item.'),
        text: text('One or two sentences.'),
        points,
        link: link('Where the item leads.').optional(),
        lang: lang.optional(),
      },
      'One item.',
    ),
    'The items.',
  ),
});

export const split = section('split', 'Words on one side and a panel on the other.', {
  points,
  actions,
  facts: facts.optional(),
  terminal: terminal.optional(),
  finding: finding.optional(),
  reverse: flag('Puts the panel on the left.'),
});

export const steps = section('steps', 'Numbered steps or a timeline.', {
  items: list(
    group(
      {
        label: text('Replaces the number, such as Q1 2026.').optional(),
        due: day('The day this is promised by. The launch check lists it once passed.').optional(),
        title: text('The title of the step.'),
        text: text('What happens in it.'),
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
  rows: list(texts('One cell for each column.'), 'The rows.'),
});

export const testimonials = section('testimonials', 'Quotes. The first is shown large.', {
  items: list(
    group(
      {
        quote: text('What was said, without quotation marks.'),
        role: text('The role of whoever said it.'),
        company: text('Their company, or a description of it.'),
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
        challenge: text('The problem.'),
        solution: text('What was done.'),
        result: text('What came of it.'),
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
        answer: text('The answer.'),
        link: link('Where to read more.').optional(),
      },
      'One question.',
    ),
    'The questions.',
  ),
});

export const commands = section('commands', 'Commands, each with a copy button.', {
  items: list(
    group({ command: text('The command.'), text: text('What it does.') }, 'One command.'),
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
        email: email('Their mail address.'),
        bio: text('A sentence or two about their work.'),
        sample,
      },
      'One person.',
    ),
    'The people.',
  ),
  more: text('A note after the last person.').optional(),
});

export const cta = section('cta', 'A closing call to action.', {
  actions,
  note: text('Small print under the buttons.').optional(),
});
