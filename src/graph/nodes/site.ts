import { sourceLanguage as language } from '../../content/language';
import type { Content, PageRecord, Route } from '../../content/model';
import { planIds } from '../../content/schemas/plans';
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
  const { validThrough = today } = plans.trial;
  return {
    ...site,
    language,
    pathPrefix: pathPrefixOf(site.url),
    themeColour: colourToken('ground'),
    navigation,
    wording,
    statistics,
    defaultAuthor: blog.defaultAuthor,
    trial: { ...plans.trial, expired: validThrough < today },
    comparison: plans.comparison.map((row) => ({
      feature: row.feature,
      cells: planIds.map((id) => row[id]),
    })),
  };
}

/** The short lists that other content refers to by slug, each under the name of its node type. */
export function catalogues({ blog, library, plans }: Content) {
  const { currency, period } = plans;
  return {
    Category: blog.categories,
    GuideGroup: library.groups.map(({ id, ...group }) => ({ slug: id, ...group })),
    Plan: planIds.map((slug) => {
      const priceText = formatPrice(plans[slug].price, currency);
      return { slug, ...plans[slug], currency, period, priceText };
    }),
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
export type PlanNode = ReturnType<typeof catalogues>['Plan'][number];
export type RouteNode = ReturnType<typeof routeFields> & { entry?: string };
