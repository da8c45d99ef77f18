import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Memory } from '../read/source';
import { readPages } from './pages';
import { codeVersion, openStore } from './store';

export type ContentCache = ReturnType<typeof openCache>;

/**
 * Remembers what was read, between loads and between commands, until the code changes. Whatever
 * depends on the date, or on which other files exist, is worked out afterwards, every time.
 */
export function openCache(path: string, version: string) {
  const store = openStore(path, version);
  const memory: Memory = (inputs, compute) => {
    const key = hash('sha1', JSON.stringify(inputs));
    const known = store.get(key) as Buffer | undefined;
    if (known) return deserialize(known);
    const result = compute();
    store.set(key, serialize(result));
    return result;
  };
  return { memory, readPages: readPages.bind(null, store), endLoad: store.endLoad };
}

/**
 * The cache of the project in the working folder, if its packages are installed there. It is not in
 * Gatsby's .cache, which a cold build empties between the check and its own reading.
 */
export const projectCache = () =>
  existsSync('node_modules')
    ? openCache(join('node_modules', '.cache', 'content'), codeVersion())
    : undefined;
