import { z } from 'zod';
import { category, choice, day, file, flag, group, image, slug, text, texts } from './fields';
import { pageShape } from './page-shape';

// Kinds that are Markdown: front matter, then the text.

const documentShape = {
  ...pageShape,
  excerpt: text(
    'A summary. Also read from description or summary; else the first paragraph.',
  ).optional(),
  readTime: text('Such as "4 min read". Computed when absent.').optional(),
};

const illustrated = {
  image: image('A cover picture. Without one, cover art is generated.').optional(),
  imageAlt: text(
    'What the cover shows. Leave it out when the cover is only decoration.',
  ).optional(),
};

const download = file('A file beside this one. It turns the Download button on.').optional();
const order = z.number().default(100).describe('The position in lists, lowest first.');

export const postSchema = group(
  {
    ...documentShape,
    ...illustrated,
    date: day(
      'The day of publication. Required unless the file name starts with YYYY-MM-DD-. A future day schedules the post.',
    ).optional(),
    category: category('A category of content/blog.yaml, by name or slug.').optional(),
    author: text('Who wrote it. Without it, the default of content/blog.yaml is used.').optional(),
    tags: texts('Topics, as a list or on one line with commas.').default([]),
    featured: flag('Shows the post in the featured block of the blog.'),
    importedFrom: text('Set by npm run import, so that it never adds this post twice.').optional(),
  },
  'A blog post.',
);

export const guideSchema = group(
  {
    ...documentShape,
    ...illustrated,
    group: slug('The id of a group in content/library.yaml.'),
    level: choice(['Beginner', 'Intermediate', 'Advanced'], 'Whom the guide is for.'),
    order,
    download,
  },
  'A guide.',
);

export const caseStudySchema = group(
  {
    ...documentShape,
    ...illustrated,
    industry: text('The industry, which becomes a filter button.'),
    results: texts('The outcomes, one short line each.').default([]),
    order,
    download,
  },
  'A case study.',
);

export const resourceSchema = group(
  {
    ...documentShape,
    ...illustrated,
    type: choice(['Guide', 'Whitepaper', 'Report'], 'What sort of resource this is.'),
    order,
    download,
  },
  'A featured resource.',
);

export const docSchema = group({ ...documentShape, order }, 'One tab of the documentation page.');

export const legalSchema = group(documentShape, 'A legal text.');

/** A Markdown file under `content/pages/`. */
export const articleSchema = group({ ...documentShape, download }, 'A page of running text.');
