import { sourceLanguage as language } from '../../content/language';
import type { Content, PageRecord, Route } from '../../content/model';
import { plansIn } from '../../content/schemas/plans';
import { feedPath } from '../../content/topics';
import { absolute } from '../../lib/addresses';
import { formatPrice } from '../../lib/format';
import { pathPrefixOf } from '../../settings';
import { colourToken } from '../../styles/colour-token';

export function websiteFields({
  site,
  navigation,
  wording,
  statistics,
  blog,
  plans,
  today,
}: Content) {
  const { trial } = plans;
  return {
    ...site,
    language,
    pathPrefix: pathPrefixOf(site.url),
    themeColour: colourToken('ground'),
    navigation,
    wording,
    statistics,
    defaultAuthor: blog.defaultAuthor,
    trial: trial && { ...trial, expired: (trial.validThrough ?? today) < today },
    comparison: plans.comparison.map((row) => ({
      feature: row.feature,
      cells: plansIn(plans).map(({ slug }) => row[slug]),
    })),
  };
}

function planNodes({ plans, wording }: Content) {
  const { currency, period, yearlyPeriod = '/year' } = plans;
  return plansIn(plans).map(({ price = wording.shell.contactUs, yearlyPrice, ...plan }) => ({
    ...plan,
    currency,
    ...(typeof price === 'string'
      ? { price: undefined, priceText: price }
      : { price, priceText: formatPrice(price, currency), period }),
    yearlyPrice,
    yearly:
      yearlyPrice === undefined
        ? undefined
        : { priceText: formatPrice(yearlyPrice, currency), period: yearlyPeriod },
  }));
}

/** The short lists that other content refers to by slug, each under the name of its node type. */
export function catalogues(content: Content) {
  const { blog, library, collections } = content;
  return {
    Category: blog.categories,
    Collection: Object.entries(collections).map(([slug, one]) => ({
      slug,
      ...one,
      feed: feedPath(one),
    })),
    GuideGroup: library.groups.map(({ id, ...group }) => ({ slug: id, ...group })),
    Plan: planNodes(content),
  };
}

export function routeFields(
  { site }: Content,
  route: Route,
  canonical?: Route,
  record?: PageRecord,
) {
  const tags = record && 'tags' in record ? record.tags : [];
  return {
    ...route,
    url: absolute(site, route.canonical),
    language: record?.lang ?? language,
    keywords: [...new Set([...(record?.keywords ?? []), ...tags, ...site.keywords])],
    // An alias only points at its canonical: noindex there could be carried over to it.
    noindex: !canonical?.indexable,
  };
}

export type WebsiteNode = ReturnType<typeof websiteFields>;
export type CollectionNode = ReturnType<typeof catalogues>['Collection'][number];
export type PlanNode = ReturnType<typeof catalogues>['Plan'][number];
export type RouteNode = ReturnType<typeof routeFields> & { entry?: string };
