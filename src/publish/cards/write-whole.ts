import { renameSync, writeFileSync } from 'node:fs';

/** A build that is stopped halfway must not leave half a file under a good name. */
export function writeWhole(path: string, bytes: Uint8Array) {
  const partial = `${path}.${process.pid}`;
  writeFileSync(partial, bytes);
  renameSync(partial, path);
}
