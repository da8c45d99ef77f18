import { formatDiagnostic } from '../content/diagnostics';
import { loadSite } from '../content/load';
import { pathPrefixOf, readSettings } from '../settings';
import { print } from './print';

/** Where the site will be served, which Gatsby must know before it reads any other content. */
export function siteAddress() {
  const { site, diagnostics } = loadSite({ settings: readSettings() });
  if (!site) {
    print(diagnostics.map(formatDiagnostic).join('\n'));
    process.exit(1);
  }
  return { origin: new URL(site.url).origin, prefix: pathPrefixOf(site.url) };
}
