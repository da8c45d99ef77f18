import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Ask } from '../graph/ask';
import { BLOG_INDEX } from '../lib/addresses';
import { blogIndex } from './blog-index';
import { cliGuide } from './cli-guide';
import { feeds } from './feed';
import { llmsText } from './llms';
import { drawIcon, icons, webManifest } from './manifest';
import { robotsText, securityText } from './policies';
import { writeSearchIndex } from './search';
import { searchList } from './search/list';
import { searchPages } from './search/pages';

const writers: Record<string, (ask: Ask) => Promise<string>> = {
  '/llms.txt': llmsText,
  '/robots.txt': robotsText,
  '/manifest.webmanifest': webManifest,
  '/.well-known/security.txt': securityText,
  '/downloads/cli-guide.md': cliGuide,
  [BLOG_INDEX]: blogIndex,
};

function write(path: string, text: string) {
  mkdirSync(dirname(join('public', path)), { recursive: true });
  writeFileSync(join('public', path), text);
}

/** Writes the files that both the build and the live preview serve. */
export async function publishFiles(ask: Ask) {
  for (const [path, text] of await feeds(ask)) write(path, text);
  for (const [path, writer] of Object.entries(writers)) write(path, await writer(ask));
  const searched = await searchPages(ask);
  write('search-index.json', searchList(searched.pages));
  await writeSearchIndex(searched);
  // Icons come from code alone, and a change of code empties the folder.
  for (const [path, size] of icons) {
    if (!existsSync(join('public', path)))
      writeFileSync(join('public', path), await drawIcon(size));
  }
}
