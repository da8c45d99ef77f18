import type { z } from 'zod';
import { amount, choice, flag, group, language, list, optionalList, text } from './fields';
import { pageShape } from './page-shape';
import { sectionSchema } from './sections';

const sections = optionalList(sectionSchema, 'What the page is made of, from top to bottom.');

const landingShape = {
  ...pageShape,
  description: text('One or two sentences for search results and link previews.'),
  sections,
};

const placeShape = { ...landingShape, name: text('The short name, as the footer shows it.') };

export const pageTemplates = [
  'landing',
  'blog',
  'documentation',
  'subscription',
  'dashboard',
  'not-found',
] as const;

export const pageSchema = group(
  {
    ...landingShape,
    template: choice(
      pageTemplates,
      'Leave this out, except on the built-in pages that set it.',
    ).default('landing'),
    product: flag('Describes the product and its plans to search engines.'),
    trialOffer: flag('Describes the free trial to search engines, until the offer expires.'),
  },
  'A page made of sections.',
);

export const countrySchema = group(
  {
    ...placeShape,
    language: language('The audience for search engines, such as en-gb or de.').optional(),
  },
  'A country page.',
);

export const citySchema = group(
  {
    ...placeShape,
    business: group(
      {
        locality: text('The city.'),
        region: text('The state or province, such as TX.'),
        country: text('The two-letter country code, such as US.'),
        radiusMiles: amount('How far the service reaches, in miles.'),
        areas: list(text('A place name.'), 'Other places that are served.'),
        email: text('The local mail address.').optional(),
      },
      'Describes a local office to search engines.',
    ).optional(),
  },
  'A city page.',
);

export const industrySchema = group(placeShape, 'An industry page.');

const common = (kind: string) =>
  group(
    {
      closing: sections.describe(
        `Added to the end of each ${kind} page that does not end in a cta.`,
      ),
      indexTitle: text('The title of the index page, which exists once there are more than 12.'),
      indexDescription: text('The description of that index page.'),
    },
    `What all ${kind} pages share.`,
  );

export const commonSchema = group(
  { country: common('country'), city: common('city'), industry: common('industry') },
  'Parts that every page of a kind shares.',
);

export type Business = NonNullable<z.output<typeof citySchema>['business']>;
