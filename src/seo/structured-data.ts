import type { Article, SoftwareApplication, Thing, WebPage } from 'schema-dts';
import type { Content, PageRecord, Route } from '../content/model';
import type { Link } from '../content/schemas/fields';
import * as entities from './entities';
import { pageType } from './page-type';
import { absolute } from './pages';

export interface Subject {
  route: Route;
  record?: PageRecord;
  /** The pages above this one. */
  trail: Link[];
  /** The full address of its social card. */
  image: string;
}

function thePage(content: Content, subject: Subject): Article | SoftwareApplication | WebPage {
  const { site, blog } = content;
  const { route, record, image } = subject;
  const publisher = entities.organization(site);
  const shared = {
    name: route.title,
    description: route.description,
    url: absolute(site, route.canonical),
    image,
    inLanguage: 'en',
    dateModified: route.lastmod,
    publisher,
  };
  const post = record?.kind === 'post' ? record : undefined;
  const byline = post?.author === blog.defaultAuthor ? undefined : post?.author;

  switch (pageType(route.canonical, record?.kind)) {
    case 'SoftwareTool':
      // schema.org has no such type.
      return {
        '@type': 'SoftwareApplication',
        additionalType: 'SoftwareTool',
        ...entities.application,
        ...shared,
      };
    case 'WebApplication':
      return { '@type': 'WebApplication', ...entities.application, ...shared };
    case 'Article':
      return {
        '@type': 'Article',
        headline: route.title,
        ...shared,
        datePublished: post?.date,
        // A byline that holds the site's name is one of its teams.
        author: byline
          ? { '@type': byline.includes(site.name) ? 'Organization' : 'Person', name: byline }
          : { '@type': 'Organization', name: post?.author ?? site.name, url: publisher.url },
      };
    case 'WebPage':
      return { '@type': 'WebPage', ...shared };
  }
}

/** Everything that search engines are told about a page, the page itself first. */
export function structuredData(content: Content, subject: Subject) {
  const { site } = content;
  const { route, record, trail } = subject;
  const url = absolute(site, route.canonical);
  const page = record?.kind === 'page' ? record : undefined;
  const self = { label: route.title, href: route.canonical };

  const things = [
    thePage(content, subject),
    route.canonical === '/' && entities.organizationInFull(site),
    trail.length > 0 && !route.redirect && entities.breadcrumbs(site, [...trail, self]),
    record && 'sections' in record && entities.faqPage(record.sections),
    page?.product && entities.product(content),
    page?.trialOffer && entities.trialOffer(content, url),
    record?.kind === 'city' &&
      record.business &&
      entities.localBusiness(site, record.business, url),
  ] satisfies (Thing | false | undefined)[];
  return things.flatMap((thing) => (thing ? { '@context': 'https://schema.org', ...thing } : []));
}

/** JSON for a script element. Helmet escapes nothing there, so `</script>` would end it. */
export const scriptJson = (value: object) => JSON.stringify(value).replaceAll('<', '\\u003c');
