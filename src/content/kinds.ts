import { blogSchema, librarySchema, statisticsSchema } from './schemas/catalogues';
import {
  articleSchema,
  caseStudySchema,
  docSchema,
  guideSchema,
  legalSchema,
  postSchema,
  resourceSchema,
} from './schemas/documents';
import { formsSchema } from './schemas/forms';
import {
  citySchema,
  commonSchema,
  countrySchema,
  industrySchema,
  pageSchema,
} from './schemas/landing';
import { navigationSchema, redirectsSchema } from './schemas/navigation';
import { plansSchema } from './schemas/plans';
import { siteSchema } from './schemas/site';

/**
 * Kinds with a file per page. An address is `prefix` plus the slug and a slash. Under `pages/`,
 * folders become part of the address and `home` is `/`; a doc is a tab of the documentation page.
 */
export const pageKinds = {
  page: { folder: 'pages', syntax: 'yaml', prefix: '/', schema: pageSchema },
  country: {
    folder: 'countries',
    syntax: 'yaml',
    prefix: '/cybersecurity-',
    schema: countrySchema,
  },
  city: { folder: 'cities', syntax: 'yaml', prefix: '/locations/', schema: citySchema },
  industry: {
    folder: 'industries',
    syntax: 'yaml',
    prefix: '/industries/',
    schema: industrySchema,
  },
  article: { folder: 'pages', syntax: 'markdown', prefix: '/', schema: articleSchema },
  post: { folder: 'blog', syntax: 'markdown', prefix: '/blog/', schema: postSchema },
  guide: {
    folder: 'guides',
    syntax: 'markdown',
    prefix: '/resources/guides/',
    schema: guideSchema,
  },
  'case-study': {
    folder: 'case-studies',
    syntax: 'markdown',
    prefix: '/resources/case-studies/',
    schema: caseStudySchema,
  },
  resource: {
    folder: 'resources',
    syntax: 'markdown',
    prefix: '/resources/',
    schema: resourceSchema,
  },
  doc: { folder: 'docs', syntax: 'markdown', prefix: '/documentation/#', schema: docSchema },
  legal: { folder: 'legal', syntax: 'markdown', prefix: '/', schema: legalSchema },
} as const;

/** Files that exist once, as `content/NAME.yaml`. */
export const singleFiles = {
  site: siteSchema,
  plans: plansSchema,
  navigation: navigationSchema,
  redirects: redirectsSchema,
  statistics: statisticsSchema,
  common: commonSchema,
  forms: formsSchema,
  blog: blogSchema,
  library: librarySchema,
};

export type PageKind = keyof typeof pageKinds;
export type LandingKind = 'page' | 'country' | 'city' | 'industry';
export type PlaceKind = Exclude<LandingKind, 'page'>;
export type DocumentKind = Exclude<PageKind, LandingKind>;
