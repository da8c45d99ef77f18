import type { Ask } from '../graph/ask';
import { print } from '../graph/print';
import { publishFiles, publishSearch } from './files';

const IDLE_MS = 2000;

let timer: NodeJS.Timeout | undefined;
let writing = Promise.resolve();

/** In the preview, feeds and the search index follow the page, which must not wait for them. */
export function publishWhenIdle(ask: Ask) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    writing = writing
      .then(() => publishFiles(ask))
      .then(() => publishSearch(ask))
      .catch((error) => print(`warning: the feeds and the search are out of date. ${error}`));
  }, IDLE_MS);
}
