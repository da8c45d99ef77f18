import { loadSite } from '../../content/load';
import { writeStaffPages } from '../../publish/staff-pages';
import { serveSite } from '../../server/static';
import { buildEnvironment, type BuildOptions } from './environment';
import { scratchFolder } from './folders';

/** Serves the staff pages without a build of the site, whose content may even have mistakes. */
export async function serveStaffPages(options: BuildOptions, { sample = false } = {}) {
  const name = loadSite(options).site?.name ?? 'Site';
  const site = { name, url: 'http://localhost' };
  const root = scratchFolder();
  await writeStaffPages({ site, environment: buildEnvironment(options), root, sample });
  return serveSite({ root, prefix: '' });
}
