import type { SourceNodesArgs } from 'gatsby';
import { projectCache } from '../content/cache';
import { formatDiagnostic } from '../content/diagnostics';
import { loadContent } from '../content/load';
import { readSettings } from '../settings';
import { approvedContent } from './approved';
import { isLive, sourceLiveNodes } from './live';
import { nodesOf } from './nodes';
import { filesStored } from './nodes/files';
import { openLedger } from './nodes/ledger';
import { print } from './print';

/** For `gatsby build` run by itself. */
function readContent() {
  const { content, diagnostics } = loadContent({ settings: readSettings(), cache: projectCache() });
  if (content) return content;
  print(diagnostics.map(formatDiagnostic).join('\n'));
  process.exit(1);
}

export async function sourceNodes(gatsby: SourceNodesArgs) {
  // Our nodes stay from one build to the next, until the ledger deletes them.
  gatsby.actions.enableStatefulSourceNodes?.();
  await filesStored(gatsby);
  if (isLive) return sourceLiveNodes(gatsby);

  const ledger = await openLedger(gatsby);
  await ledger.sync(nodesOf(approvedContent() ?? readContent(), gatsby), gatsby.actions);
}
