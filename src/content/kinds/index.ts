import {
  blogSchema,
  collectionsSchema,
  librarySchema,
  statisticsSchema,
} from '../schemas/catalogues';
import { formsSchema } from '../schemas/forms';
import { navigationSchema, redirectsSchema } from '../schemas/navigation';
import { plansSchema } from '../schemas/plans';
import { siteSchema } from '../schemas/site';
import { author } from './author';
import { documentKinds } from './documents';
import type { Kind } from './kind';
import { commonSchema, landingKinds, placeKinds } from './landings';

/**
 * Kinds with a file per page. Under `pages/`, folders become part of the address and `home` is `/`;
 * a doc is a tab of the documentation page.
 */
export const pageKinds = { ...landingKinds, ...documentKinds, author };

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
  collections: collectionsSchema,
};

export type PageKind = keyof typeof pageKinds;
export type LandingKind = keyof typeof landingKinds;
export type PlaceKind = keyof typeof placeKinds;
export type DocumentKind = keyof typeof documentKinds;

export const kindNames = Object.keys(pageKinds) as PageKind[];

/** The kinds with a folder of their own. An item has that of its collection. */
export const fixedKinds = kindNames.filter((kind) => pageKinds[kind].folder);

/** A definition, for code that treats every kind alike. */
export const kindOf = (kind: PageKind): Kind => pageKinds[kind];

export const isPlace = (kind: string): kind is PlaceKind => kind in placeKinds;
