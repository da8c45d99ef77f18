import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadContent } from '../../content/load';
import { writeStaffPages } from '../../publish/staff-pages';
import { serveSite } from '../../server/static';
import { buildEnvironment, type BuildOptions } from './environment';

/** A folder that goes when the command ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'site-staff-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Serves the staff pages without a build of the site, whose content may even have mistakes. */
export async function serveStaffPages(options: BuildOptions, { sample = false } = {}) {
  const name = loadContent(options).content?.site.name ?? 'Site';
  const site = { name, url: 'http://localhost' };
  const root = scratchFolder();
  await writeStaffPages({ site, environment: buildEnvironment(options), root, sample });
  return serveSite({ root, prefix: '' });
}
