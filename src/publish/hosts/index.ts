import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PublishedRoute, PublishedSite } from '..';
import { bootScript } from '../../features/boot/boot-script';
import { pathPrefixOf, type Settings } from '../../settings';
import { addMetaPolicy } from './meta-policy';
import { headersFile, MOST_REDIRECTS, redirectsFile } from './netlify-cloudflare';
import { nginxInclude } from './nginx';
import { hostFiles, redirectRules } from './rules';
import { contentPolicy, securityHeaders } from './security';

/** Webpack writes this file and Gatsby copies it into each page, so no content can reach it. */
const GATSBY_SCRIPTS = '_gatsby/slices/_gatsby-scripts-1.html';

const inlineScripts = (html: string) =>
  [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].flatMap(([, text]) => text || []);

/** Writes what each host needs beside the pages in `public/`. */
export function writeHostFiles(
  { site, routes }: { site: PublishedSite; routes: readonly PublishedRoute[] },
  settings: Settings,
  project = '.',
) {
  const built = (path: string) => join(project, 'public', path);
  const ownRules = (name: string) => {
    const file = join(project, 'static', name);
    return existsSync(file) ? `\n${readFileSync(file, 'utf8')}` : '';
  };

  const prefix = pathPrefixOf(site.url);
  const scripts = [bootScript, ...inlineScripts(readFileSync(built(GATSBY_SCRIPTS), 'utf8'))];
  const trusted = { scripts, appUrl: site.appUrl, settings };
  const redirects = redirectRules(routes, prefix);
  const rules = { prefix, headers: securityHeaders(trusted), redirects };

  const files = {
    [hostFiles.rules]: JSON.stringify(rules),
    [hostFiles.headers]: headersFile(rules) + ownRules(hostFiles.headers),
    [hostFiles.redirects]: redirectsFile(rules) + ownRules(hostFiles.redirects),
    [hostFiles.nginx]: nginxInclude(rules),
    // Without this, GitHub Pages leaves out .well-known/ when it publishes a branch.
    '.nojekyll': '',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(built(name), text);

  // Gatsby copies these scripts into every site. Ours uses none, and the policy would trust them.
  rmSync(built('~partytown'), { recursive: true, force: true });

  const pages = ['404.html', ...routes.map(({ path }) => `${path}index.html`)];
  addMetaPolicy(pages.map(built).filter(existsSync), contentPolicy(trusted));

  if (redirects.length > MOST_REDIRECTS) {
    console.warn(
      `warning: Netlify and Cloudflare get rules for the first ${MOST_REDIRECTS} of ${redirects.length} redirects. The others work through their pages.`,
    );
  }
}
