import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, writeFileSync, type WriteFileOptions } from 'node:fs';
import { dirname } from 'node:path';

/** Writes a file so that no other process sees half of it, even if this one is killed. */
export function writeWhole(path: string, data: string | Uint8Array, options?: WriteFileOptions) {
  const draft = `${path}.${randomUUID()}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, data, options);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
