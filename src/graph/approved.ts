// What the check approved goes to Gatsby's process as it is, so that nothing is read twice.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Content } from '../content/model';
import { writeWhole } from '../lib/write-whole';

const FILE = join('.cache', 'approved-content');

/** Runs `build` with the setting by which Gatsby knows that the file is this build's. */
export function handOver<Result>(content: Content, build: (settings: object) => Promise<Result>) {
  writeWhole(FILE, serialize(content));
  return build({ SITE_CONTENT: 'approved' }).finally(() => rmSync(FILE, { force: true }));
}

// Read as gatsby-config loads, since Gatsby may then empty `.cache/`.
const handed = process.env.SITE_CONTENT && existsSync(FILE) ? readFileSync(FILE) : undefined;

export const approvedContent = () => handed && (deserialize(handed) as Content);
