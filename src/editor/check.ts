import { isError } from '../content/diagnostics';
import { loadFile } from '../content/load-file';
import { holdFiles } from './node/fs';

/**
 * The errors of `npm run check -- --as KIND FILE`, from the same code. `texts` has the file as it
 * would be saved.
 */
export function errorsIn(kind: string, file: string, texts: Record<string, string>) {
  const options = { root: '/', settings: { PREVIEW: true } };
  holdFiles(texts);
  const { diagnostics } = loadFile(kind, file, options);
  return diagnostics.filter(isError);
}
