import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { addedForms } from '../../features/search/forms';
import { CATALOGUE, termsOf, tokensOf, type Catalogue } from '../../features/search/words';
import { inPackage } from '../../lib/roots';
import { searchDocument } from './document';
import type { Searched, SearchPage } from './pages';

// Its Node API can only be imported, which Gatsby's module cache does not allow.
const PAGEFIND = inPackage('pagefind', 'lib/runner/bin.cjs');
/** Its own interfaces, and the lists for filtering. */
const UNUSED = /-ui\.|-highlight\.|^filter$/;
/** A browser keeps the index for offline use up to this size. Beyond, it keeps what it has read. */
const MOST_OFFLINE = { files: 200, bytes: 1_000_000 };

/** Every word of the pages, the most used first. */
function vocabularyOf(pages: SearchPage[], language: string) {
  const uses = new Map<string, number>();
  for (const { title, summary, keywords, passages } of pages) {
    const parts = passages.flatMap((part) => [part.heading, ...part.blocks, ...part.keywords]);
    for (const token of tokensOf([title, summary, ...keywords, ...parts].join(' ')))
      uses.set(token, (uses.get(token) ?? 0) + 1);
  }
  const tokens = [...uses].sort(([, a], [, b]) => b - a).map(([token]) => token);
  return [
    ...new Set(tokens.flatMap((token) => [...termsOf(token), ...addedForms(token, language)])),
  ];
}

function offlineFiles(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.includes('.'))
    .sort();
  const bytes = files.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  const fits = files.length <= MOST_OFFLINE.files && bytes <= MOST_OFFLINE.bytes;
  return fits ? files.map((name) => name.replaceAll(sep, '/')) : [];
}

/**
 * Writes Pagefind's index of the pages, and the catalogue that the browser reads before it, unless
 * `folder` has those of the same pages. Gives the folder that holds them.
 */
export async function writeSearchIndex(searched: Searched, folder: string) {
  const { language, pages, kinds } = searched;
  const [sources, output] = [join(folder, 'sources'), join(folder, 'index')];
  const done = join(folder, hash('sha1', JSON.stringify(searched)));
  if (existsSync(done)) return output;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(sources, { recursive: true });
  for (const [index, page] of pages.entries())
    writeFileSync(join(sources, `${index}.html`), searchDocument(page, language));

  const indexing = promisify(execFile)(process.execPath, [
    PAGEFIND,
    `--site=${sources}`,
    `--output-path=${output}`,
    `--force-language=${language}`,
    // Hosts limit the files of a site. Past this many, pages share theirs.
    '--max-fragments=1000',
  ]);
  const words = vocabularyOf(pages, language);
  await indexing;

  for (const name of readdirSync(output))
    if (UNUSED.test(name)) rmSync(join(output, name), { recursive: true });
  const entry = readFileSync(join(output, 'pagefind-entry.json'));
  const version = hash('sha256', entry).slice(0, 16);
  const translates = pages.flatMap(({ path, sourcePath = path }) =>
    sourcePath === path ? [] : sourcePath,
  );
  const catalogue: Catalogue = { version, offline: offlineFiles(output), words, translates, kinds };
  writeFileSync(join(output, CATALOGUE), JSON.stringify(catalogue));
  writeFileSync(done, '');
  return output;
}
