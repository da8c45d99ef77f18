import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

/* eslint-disable @typescript-eslint/no-require-imports -- Most test files never need the reader. */

/** A project's content, as a demo build reads it. */
export function contentOf(root) {
  const { formatDiagnostic } = require('../../src/content/diagnostics');
  const { loadContent } = require('../../src/content/load');
  const loaded = loadContent({ root, settings: { PREVIEW: false } });
  if (!loaded.content) throw new Error(loaded.diagnostics.map(formatDiagnostic).join('\n'));
  return loaded.content;
}

/** Reading takes two seconds, so a run with a temporary folder of its own does it once. */
function fixtureContent() {
  const kept = process.env.TEST_SYSTEM_TMP && join(tmpdir(), 'fixture-content');
  if (kept && existsSync(kept)) return deserialize(readFileSync(kept));

  const folder = mkdtempSync(join(tmpdir(), 'site-'));
  require('../fixtures/write-site').writeFixtureSite(folder);
  const bytes = serialize(contentOf(folder));
  if (kept) {
    writeFileSync(join(folder, 'read'), bytes);
    renameSync(join(folder, 'read'), kept);
  }
  rmSync(folder, { recursive: true });
  return deserialize(bytes);
}

/** The content of the fixture site. */
export const content = fixtureContent();
