import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatDiagnostic } from '../../src/content/diagnostics';
import { loadContent } from '../../src/content/load';
import { writeFixtureSite } from '../fixtures/write-site';

/** A project's content, as a demo build reads it. */
export function contentOf(root) {
  const loaded = loadContent({ root, settings: { PREVIEW: false } });
  if (!loaded.content) throw new Error(loaded.diagnostics.map(formatDiagnostic).join('\n'));
  return loaded.content;
}

const folder = mkdtempSync(join(tmpdir(), 'site-'));
writeFixtureSite(folder);

/** The content of the fixture site. */
export const content = contentOf(folder);

rmSync(folder, { recursive: true });
