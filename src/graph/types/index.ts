import type { CreateSchemaCustomizationArgs } from 'gatsby';
import { loadShelves } from '../../content/load';
import {
  blogSchema,
  collectionSchema,
  librarySchema,
  statisticsSchema,
} from '../../content/schemas/catalogues';
import { navigationSchema } from '../../content/schemas/navigation';
import { planSchema, trialSchema } from '../../content/schemas/plans';
import { sectionSchema, type Section } from '../../content/schemas/sections';
import { frameShape } from '../../content/schemas/sections/parts';
import { siteSchema } from '../../content/schemas/site';
import { wordingSchemas } from '../../content/schemas/wording';
import { readSettings } from '../../settings';
import { resolveMedia } from '../resolvers/documents';
import { inOwnLanguage, resolveBySlug } from '../resolvers/look-up';
import { resolveBlocks, resolveInline } from '../resolvers/rich-text';
import { defineEntries } from './entries';
import { formFields } from './forms';
import { TypeWriter } from './from-zod';
import { sectionTypeName } from './names';
import { defineOwnFields } from './own-fields';

/** The types that no content file describes. */
const fixedTypes = `
  "One address that the site answers."
  type Route implements Node @dontInfer {
    path: String!
    canonical: String!
    url: String!
    language: String!
    isTranslation: Boolean!
    versions: [Version!]!
    alternates: [Alternate!]!
    template: String!
    title: String!
    description: String!
    keywords: [String!]!
    indexable: Boolean!
    noindex: Boolean!
    lastmod: String
    redirect: Redirect
    pagination: Pagination
    placeKind: String
    feed: String
    directory: DirectoryOverview
    categories: [Link!]
    listed: [Document!] @link
    entry: Entry @link
  }

  type Redirect { to: String!, byHost: Boolean! }
  type Pagination { page: Int!, pages: Int!, base: String! }
  type Version { language: String!, name: String!, path: String! }
  type Alternate { hrefLang: String!, href: String! }
  type SocialCard { path: String!, url: String!, title: String!, label: String!, width: Int!, height: Int!, isCover: Boolean }
  type Heading { id: String!, text: String! }
  type Passage { anchor: String, heading: String, blocks: [String!]!, keywords: [String!]! }
  type YearlyPrice { priceText: String!, period: String!, monthText: String!, monthPeriod: String!, billed: String!, saving: Int!, savingText: String }
  type ComparisonRow { feature: String!, group: String, hint: String, cells: [String!]! }
  type ComparisonGroup { heading: String, rows: [ComparisonRow!]! }

  "What every page of a directory's listing knows of the whole."
  type DirectoryOverview { index: String!, total: Int!, hasEvents: Boolean!, filters: [DirectoryChoice!]! }
  type DirectoryChoice { name: String!, label: String!, options: [DirectoryOption!]!, hasMore: Boolean! }
  type DirectoryOption { value: String!, label: String! }

  "A page, as a directory lists it."
  type Card { path: String!, title: String!, text: String!, logo: Media @media, icon: String, tags: [CardTag!]!, event: Occasion }
  type CardTag { filter: String!, value: String!, label: String! }
  type OwnFact { term: String!, text: String!, href: String }

  "When and where an event happens. \`note\` labels its calendar file, or says that it is past."
  type Occasion {
    start: String!, end: String, timeZone: String!, text: String!, month: String!, day: String!
    location: String, place: String!, isPast: Boolean!, calendar: String!, note: String!
  }

  "A picture or a download, as an entry names it."
  type Asset { reference: String!, path: String!, digest: String!, file: File @link, published: Media! }

  "A published file. Its addresses have the path prefix."
  type Media { src: String!, srcSet: String, avifSrcSet: String, width: Int, height: Int, strokes: String, file: File @link }

  "A section's Markdown, as the transformer takes it."
  type Prose implements Node @dontInfer { id: ID! }

  "The logo, colours and fonts. What has \`night\` in its name is for the dark half of the auto theme. \`look\` is all of it, for what is drawn at build time."
  type Brand { accent: String!, logoHasName: Boolean! }
  type EmbedLabels { host: String!, button: String!, notice: String!, newTab: String! }
  type Goal { name: String!, title: String!, form: String }
  type PageCategory { word: String!, name: String! }
`;

function defineSite(types: TypeWriter) {
  const listed = (head: string) => `type ${head} implements Node @dontInfer`;
  const item = { slug: 'String!', position: 'Int!', language: 'String!' };
  const { id, ...group } = librarySchema.shape.groups.unwrap().element.shape;

  const collection = collectionSchema.omit({ fields: true }).shape;
  types.define(listed('Category'), [item, blogSchema.shape.categories.unwrap().element.shape]);
  types.define(listed('GuideGroup'), [item, group, { slug: id }]);
  types.define(listed('Collection'), [item, collection, { feed: 'String' }]);
  types.define(listed('Form'), [item, formFields(types)], 'A form of content/forms.yaml.');
  types.define(
    listed('Plan'),
    [
      item,
      planSchema.shape,
      {
        price: 'Float',
        currency: 'String!',
        priceText: 'String!',
        period: 'String',
        isPerYear: 'Boolean!',
        yearly: 'YearlyPrice',
      },
    ],
    planSchema.description,
  );
  types.define(
    listed('Website'),
    {
      ...siteSchema.omit({ addresses: true, format: true }).shape,
      language: 'String!',
      isTranslation: 'Boolean!',
      home: 'String!',
      labels: 'JSON!',
      kindLabels: '[String!]!',
      loginUrl: 'String',
      brand: 'Brand!',
      pageCategories: '[PageCategory!]!',
      startingPlan: 'String',
      pathPrefix: 'String!',
      exits: '[String!]!',
      recipients: '[String!]!',
      goals: '[Goal!]!',
      goalTargets: 'String',
      themeColour: 'String!',
      defaultAuthor: blogSchema.shape.defaultAuthor,
      statistics: statisticsSchema,
      comparison: '[ComparisonRow!]!',
      trial: types.define('type Trial', { ...trialSchema.shape, expired: 'Boolean!' }),
      navigation: `${types.define('type Navigation', navigationSchema.shape)}!`,
      consent: types.define('type Consent', { revision: 'Int!', words: 'WordingConsent!' }),
      wording: `${types.define('type Wording', wordingSchemas)}!`,
    },
    'What every page of one language shares.',
  );
}

function defineSections(types: TypeWriter) {
  const highlights = { highlights: '[Int!]' };
  types.define('interface SectionFrame', [frameShape, highlights], 'What every section has.');
  return sectionSchema.options.map(({ shape, description }) => {
    const name = sectionTypeName(shape.type.value);
    const fields = [shape, highlights, { self: `${name}! @itself` }];
    return types.define(`type ${name} implements SectionFrame`, fields, description);
  });
}

/** Every type is declared, so that a query never depends on which content exists. */
export function createSchemaCustomization({ actions, schema }: CreateSchemaCustomizationArgs) {
  const types = new TypeWriter();
  defineSite(types);
  defineEntries(types, defineOwnFields(types, loadShelves({ settings: readSettings() })));
  const section = schema.buildUnionType({
    name: 'Section',
    types: defineSections(types),
    resolveType: ({ type }: Section) => sectionTypeName(type),
  });
  const extensions = {
    itself: (source: unknown) => source,
    media: resolveMedia,
    inlineHtml: resolveInline,
    blocksHtml: resolveBlocks,
    inLanguage: resolveBySlug,
  };
  for (const [name, resolve] of Object.entries(extensions))
    actions.createFieldExtension({
      name,
      extend: () => ({ resolve: inOwnLanguage<never, unknown>(resolve) }),
    });
  actions.createTypes([fixedTypes, String(types), section]);
}
