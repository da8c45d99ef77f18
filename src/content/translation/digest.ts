import hash from '@emotion/hash';
import type { Schema } from '../read/introspect';
import type { Node } from '../read/tree';
import { wordsIn } from './parts';

/** Changes when the words of a source do, but not with its order, its prices or its line breaks. */
export const digestOf = (tree: Node | undefined, schema: Schema, body = '') =>
  hash(
    [...wordsIn(tree, schema), body]
      .map((text) => text.split(/\s+/).join(' ').trim())
      .sort()
      .join('\n'),
  );
