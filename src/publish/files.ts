import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Publication } from '../content/views/cards';
import { SEARCH_INDEX } from '../lib/addresses';
import { cliGuide } from './cli-guide';
import { rssFeed } from './feed';
import { llmsText } from './llms';
import { drawIcon, icons, webManifest } from './manifest';
import { robotsText, securityText } from './policies';
import { searchEntries } from './search-index';

const builders: Record<string, (content: Publication) => string> = {
  '/rss.xml': rssFeed,
  '/llms.txt': llmsText,
  '/robots.txt': robotsText,
  '/manifest.webmanifest': webManifest,
  '/.well-known/security.txt': securityText,
  '/downloads/cli-guide.md': cliGuide,
  [SEARCH_INDEX]: (content) => JSON.stringify(searchEntries(content)),
};

/** Writes the files that both the build and the live preview serve. */
export async function writeDiscoveryFiles(content: Publication, folder = 'public') {
  for (const [path, build] of Object.entries(builders)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), build(content));
  }
  // Icons come from code alone, and a change of code empties the folder.
  for (const [path, size] of icons) {
    if (!existsSync(join(folder, path))) writeFileSync(join(folder, path), await drawIcon(size));
  }
  // The sitemap plugin runs later, and would leave the parts that it no longer needs.
  for (const name of readdirSync(folder)) {
    if (/^sitemap-\d+\.xml$/.test(name)) rmSync(join(folder, name));
  }
}
