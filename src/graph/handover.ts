import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Content } from '../content/model';

/**
 * Gives Gatsby's process the content that the command has just checked. It is then read once, and
 * what is built is exactly what passed. `run` gets the variable that points to it.
 */
export async function handOver<Result>(
  content: Content,
  run: (environment: Record<string, string>) => Promise<Result>,
) {
  const folder = mkdtempSync(join(tmpdir(), 'site-content-'));
  const file = join(folder, 'content');
  writeFileSync(file, serialize(content));
  return run({ SITE_CHECKED_CONTENT: file }).finally(() => rmSync(folder, { recursive: true }));
}

export function handedOver() {
  const file = process.env.SITE_CHECKED_CONTENT;
  return file ? (deserialize(readFileSync(file)) as Content) : undefined;
}
