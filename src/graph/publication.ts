import { basename, resolve } from 'node:path';
import type { NodePluginArgs } from 'gatsby';
import { formatDiagnostic } from '../content/diagnostics';
import { loadContent } from '../content/load';
import type { Publication } from '../content/views/cards';
import { UserError } from '../lib/user-error';
import { pathPrefixOf, readSettings } from '../settings';
import { pruneMedia, publishMedia, type Picture } from './media';
import { handedOver } from './handover';
import { print } from './print';

let latest: Publication | undefined;

/** What the current build was made from. */
export function currentPublication(): Publication {
  if (!latest) throw new Error('Content is not available before sourceNodes has run.');
  return latest;
}

function readContent() {
  const { content, diagnostics } = loadContent({ settings: readSettings() });
  const report = diagnostics.map(formatDiagnostic).join('\n');
  if (!content) throw new UserError(report);
  if (report) print(report);
  return content;
}

/** Reads the content, and publishes the files that it uses from gatsby-source-filesystem's nodes. */
export async function readPublication({
  getNodesByType,
  createContentDigest,
}: NodePluginArgs): Promise<Publication> {
  const content = handedOver() ?? readContent();

  const digests = new Map(
    getNodesByType('File').map((file) => [
      resolve(String(file.absolutePath)),
      file.internal.contentDigest,
    ]),
  );
  const used = new Set(
    Object.values(content.records).flatMap((records) =>
      records.flatMap(({ assets }) => Object.values(assets)),
    ),
  );
  const files = [...used].flatMap((path) => {
    const digest = digests.get(resolve(path));
    return digest
      ? [{ path, digest: createContentDigest([basename(path), digest]).slice(0, 16) }]
      : [];
  });
  pruneMedia(files.map(({ digest }) => digest));
  const published = new Map<string, Picture>();
  for (const file of files)
    published.set(file.path, await publishMedia(file, pathPrefixOf(content.site.url)));

  latest = {
    ...content,
    asset: (record, reference) => published.get(record.assets[reference] ?? ''),
  };
  return latest;
}
