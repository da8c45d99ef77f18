import { formatDiagnostic } from '../../src/content/diagnostics';
import { loadContent } from '../../src/content/load';

const loaded = loadContent({ settings: { PREVIEW: false } });
if (!loaded.content) throw new Error(loaded.diagnostics.map(formatDiagnostic).join('\n'));

/** The site's own content, as a demo build reads it. */
export const content = loaded.content;
