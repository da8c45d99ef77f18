import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { GUIDE_FILE, SECURITY_FILE } from '../content/generated-files';
import { searchFolder } from '../features/search/words';
import { askIn, type Ask } from '../graph/ask';
import { BLOG_INDEX, SEARCH_FOLDER } from '../lib/addresses';
import { baseOf } from '../lib/language';
import { writeWhole } from '../lib/write-whole';
import { blogIndex } from './blog-index';
import { calendars } from './calendars';
import { cliGuide } from './cli-guide';
import { directoryIndexes } from './directories';
import { feeds } from './feed';
import { publishIcons } from './icons';
import { llmsText } from './llms';
import { webManifest } from './manifest';
import { robotsText, securityText } from './policies';
import { writeSearchIndex } from './search';
import { searchList } from './search/list';
import { searchPages } from './search/pages';

/** A writer gives nothing for a file that this site does not have. */
const writers: Record<string, (ask: Ask) => Promise<string | undefined>> = {
  '/llms.txt': llmsText,
  '/robots.txt': robotsText,
  '/manifest.webmanifest': webManifest,
  [SECURITY_FILE]: securityText,
  [GUIDE_FILE]: cliGuide,
};

const write = (path: string, text: string) => writeWhole(join('public', path), text);

const LAST_WRITTEN = '.cache/collection-files.json';

/** Writes the files that come and go with pages. Gatsby would leave those of a page that has gone. */
function replaceAll(files: Map<string, string>) {
  const last = existsSync(LAST_WRITTEN) ? readFileSync(LAST_WRITTEN, 'utf8') : '[]';
  for (const path of JSON.parse(last) as string[])
    if (!files.has(path)) rmSync(join('public', path), { force: true });
  writeWhole(LAST_WRITTEN, JSON.stringify([...files.keys()]));
  for (const [path, text] of files) write(path, text);
}

const query = /* GraphQL */ `
  query PublishedLanguages {
    website {
      languages
    }
    allRoute {
      distinct(field: { language: SELECT })
    }
  }
`;

/** Each language that has a page, the source first. */
async function languagesOf(ask: Ask) {
  const { website, allRoute } = await ask<Queries.PublishedLanguagesQuery>(query);
  const { languages } = website;
  return languages.flatMap((language) => {
    const [base, askOne] = [baseOf({ language, languages }), askIn(ask, { language, languages })];
    return base && !allRoute.distinct.includes(language) ? [] : { base, askOne };
  });
}

/** Writes the search index of each language. */
export async function publishSearch(ask: Ask) {
  const indexes = await Promise.all(
    (await languagesOf(ask)).map(async ({ base, askOne }) => {
      const searched = await searchPages(askOne);
      if (!base) write('search-index.json', searchList(searched.pages));
      const folder = await writeSearchIndex(searched, join('.cache/search', searched.language));
      return [folder, join('public', searchFolder(base))] as const;
    }),
  );
  rmSync(join('public', SEARCH_FOLDER), { recursive: true, force: true });
  for (const [from, to] of indexes) cpSync(from, to, { recursive: true });
}

/** Writes the other files that both the build and the live preview serve. */
export async function publishFiles(ask: Ask) {
  for (const [path, writer] of Object.entries(writers)) {
    const text = await writer(ask);
    if (text !== undefined) write(path, text);
    else if (!existsSync(join('static', path))) rmSync(join('public', path), { force: true });
  }
  const ofCollections = new Map<string, string>();
  for (const { base, askOne } of await languagesOf(ask)) {
    for (const writer of [feeds, directoryIndexes, calendars])
      for (const [path, text] of await writer(askOne)) ofCollections.set(path, text);
    write(base + BLOG_INDEX, await blogIndex(askOne));
  }
  replaceAll(ofCollections);
  await publishIcons(ask);
}
