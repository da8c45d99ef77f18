import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Ask } from '../graph/ask';
import { BLOG_INDEX } from '../lib/addresses';
import { blogIndex } from './blog-index';
import { cliGuide } from './cli-guide';
import { rssFeed } from './feed';
import { llmsText } from './llms';
import { drawIcon, icons, webManifest } from './manifest';
import { robotsText, securityText } from './policies';
import { writeSearchIndex } from './search';
import { searchList } from './search/list';
import { searchPages } from './search/pages';

const writers: Record<string, (ask: Ask) => Promise<string>> = {
  '/rss.xml': rssFeed,
  '/llms.txt': llmsText,
  '/robots.txt': robotsText,
  '/manifest.webmanifest': webManifest,
  '/.well-known/security.txt': securityText,
  '/downloads/cli-guide.md': cliGuide,
  [BLOG_INDEX]: blogIndex,
};

/** Writes the files that both the build and the live preview serve. */
export async function publishFiles(ask: Ask) {
  for (const [path, write] of Object.entries(writers)) {
    mkdirSync(dirname(join('public', path)), { recursive: true });
    writeFileSync(join('public', path), await write(ask));
  }
  const searched = await searchPages(ask);
  writeFileSync(join('public', 'search-index.json'), searchList(searched.pages));
  await writeSearchIndex(searched);
  // Icons come from code alone, and a change of code empties the folder.
  for (const [path, size] of icons) {
    if (!existsSync(join('public', path)))
      writeFileSync(join('public', path), await drawIcon(size));
  }
}
