// What the check approved goes to Gatsby's process as it is, so that nothing is read twice.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Content } from '../content/model';

/** Runs `build` with the setting by which Gatsby finds the content. Gatsby would delete it from `.cache/`. */
export function handOver<Result>(content: Content, build: (settings: object) => Promise<Result>) {
  const folder = mkdtempSync(join(tmpdir(), 'site-'));
  const file = join(folder, 'content');
  writeFileSync(file, serialize(content));
  return build({ SITE_CONTENT: file }).finally(() => rmSync(folder, { recursive: true }));
}

export const approvedContent = () =>
  process.env.SITE_CONTENT
    ? (deserialize(readFileSync(process.env.SITE_CONTENT)) as Content)
    : undefined;
