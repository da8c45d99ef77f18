import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'exifreader';
import { filesUnder } from '../../lib/files-under';
import type { Project } from '../read/open';
import { Source } from '../read/source';

const PHOTO = /\.(jpe?g|png|webp|avif|hei[cf]|tiff?)$/i;

function hasPosition(file: string) {
  try {
    return Boolean(load(readFileSync(file)).GPSLatitude);
  } catch {
    // A file that is no picture gives nothing away.
    return false;
  }
}

/** `static/` is published byte for byte, so a photo there can say where its owner lives. */
export function checkPicturePositions({ root, diagnostics }: Project) {
  for (const name of filesUnder(join(root, 'static')).filter((name) => PHOTO.test(name))) {
    if (!hasPosition(join(root, 'static', name))) continue;
    new Source(`static/${name}`, '', diagnostics).warn(
      0,
      'this picture holds the GPS position where it was taken, and anyone can download it. Export it again without its location.',
    );
  }
}
