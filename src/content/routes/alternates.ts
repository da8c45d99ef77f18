import { bareCode } from '../language';
import type { Route } from '../model';
import { isOwn, type EditionReading } from './edition';

type Alternates = NonNullable<Route['alternates']>;

/** A code's own region, or else where its language is most spoken: `de` for `de`. */
const regionOf = (code: string) =>
  /-([a-z]{2}|\d{3})$/.exec(code)?.[1] ??
  new Intl.Locale(bareCode(code)).maximize().region?.toLowerCase();

/** Where `/LANG/` leads while that language has no home page: to its country, or else its first page. */
export function entranceOf(edition: EditionReading, routes: Route[]) {
  const { language, records } = edition;
  const countries = records.country.filter(isOwn(edition));
  const country = countries.find((one) => one.language?.toLowerCase() === language) ?? countries[0];
  return (country ?? routes.find((route) => route.language === language && route.indexable))?.path;
}

/**
 * Search engines accept only mutual alternates, so the home page, the countries and their
 * translations all list one set. A code always leads to a page in its language, if there is one.
 */
function regionalSet(
  { records, language: source }: EditionReading,
  versionsOf: (path: string) => Route[],
): Alternates {
  const countries = records.country.flatMap(({ language, path }) =>
    language ? { code: language.toLowerCase(), versions: versionsOf(path) } : [],
  );
  const paths = new Map<string, string>();
  const claim = (path: string, ...codes: string[]) => {
    const code = codes.find((one) => !paths.has(one));
    if (code && ![...paths.values()].includes(path)) paths.set(code, path);
  };

  const homes = versionsOf('/').filter(({ original }) => original);
  // A home page takes the bare code: pt, where Brazil has pt-br.
  const isCountry = (language: string) => countries.some(({ code }) => code === language);
  for (const { language, path } of homes)
    claim(path, isCountry(language) ? bareCode(language) : language, language);

  // The codes that editors gave come before those that are worked out.
  for (const { code, versions } of countries) {
    const owner = versions.find(({ language }) => language === code) ?? versions[0];
    if (owner) claim(owner.path, code);
  }
  for (const { code, versions } of countries)
    for (const { language, path } of versions)
      claim(path, `${bareCode(language)}-${regionOf(code)}`);

  if (countries.every(({ versions }) => versions.length === 0)) return [];
  if (homes.length > 0) claim('/', source);
  return [...paths, ['x-default', '/'] as const].map(([code, path]) => ({ code, path }));
}

/** Gives each route its other languages, for visitors and for search engines. */
export function withAlternates(routes: Route[], source: EditionReading): Route[] {
  const families = new Map<string, Route[]>();
  for (const route of routes.filter(({ path, canonical }) => path === canonical)) {
    const key = route.original ?? route.path;
    families.set(key, [...(families.get(key) ?? []), route]);
  }
  const turn = ({ language }: { language: string }) => source.languages.indexOf(language);
  const familyOf = (path: string) => (families.get(path) ?? []).sort((a, b) => turn(a) - turn(b));
  const indexed = (path: string) => familyOf(path).filter(({ indexable }) => indexable);
  const regional = regionalSet(source, indexed);

  // From the home page, a language without one is entered at its first page.
  const entrances = source.languages.flatMap((language) => {
    const entrance = families.get(`/${language}/`)?.find((route) => route.language === language);
    return entrance?.redirect ? { language, path: entrance.redirect.to } : [];
  });

  function alternatesOf({ path, original = path }: Route): Alternates {
    if (regional.some((one) => one.path === path)) return regional;
    const isElsewhere = (route: Route) => regional.some((one) => one.path === route.path);
    const family = indexed(original).filter((route) => !isElsewhere(route));
    if (family.length < 2 || !family.some((route) => route.path === path)) return [];
    const fallback = family.filter((route) => !route.original);
    return [
      ...family.map(({ language, path }) => ({ code: language, path })),
      ...fallback.map(({ path }) => ({ code: 'x-default', path })),
    ];
  }

  return routes.map((route) => {
    const key = route.original ?? route.canonical;
    const versions = [
      ...familyOf(key).map(({ language, path }) => ({ language, path })),
      ...(key === '/' ? entrances : []),
    ].sort((a, b) => turn(a) - turn(b));
    const alternates = alternatesOf(route);
    return {
      ...route,
      ...(versions.length > 1 && { versions }),
      ...(alternates.length > 0 && { alternates }),
    };
  });
}
