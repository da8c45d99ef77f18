import { setTimeout } from 'node:timers/promises';
import type { NodePluginArgs } from 'gatsby';
import { formatDiagnostic } from '../content/diagnostics';
import { loadContent } from '../content/load';
import { readSettings } from '../settings';
import { syncNodes } from './nodes';
import { print } from './print';

export const isLive = process.env.NODE_ENV === 'development';

const RETRY_MS = 250;

let last = { files: '', valid: true };

/**
 * Reads the content again, if gatsby-source-filesystem has seen a file change since the last time.
 * While it has a mistake, the last good nodes stay.
 */
export async function refreshNodes(gatsby: NodePluginArgs) {
  const files = gatsby
    .getNodesByType('File')
    .map(({ id, internal }) => id + internal.contentDigest)
    .sort()
    .join();
  if (files === last.files) return last.valid;

  const { content, diagnostics } = loadContent({ settings: readSettings() });
  // `npm run build` has just printed the warnings.
  if (diagnostics.length > 0 && (isLive || !content))
    print(diagnostics.map(formatDiagnostic).join('\n'));
  if (isLive && !content) print('The preview will update once that is fixed.');
  if (content && !last.valid) print('The content is valid again.');
  last = { files, valid: Boolean(content) };
  if (content) await syncNodes(content, gatsby);
  return last.valid;
}

export async function sourceNodes(gatsby: NodePluginArgs) {
  while (!(await refreshNodes(gatsby))) {
    if (!isLive) process.exit(1);
    await setTimeout(RETRY_MS);
  }
}
