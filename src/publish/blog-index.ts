import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Publication } from '../content/views/cards';
import { blogIndex } from '../content/views/listings';
import { BLOG_INDEX } from '../lib/addresses';

export function writeBlogIndex(site: Publication) {
  mkdirSync('public', { recursive: true });
  writeFileSync(join('public', BLOG_INDEX), JSON.stringify(blogIndex(site)));
}
