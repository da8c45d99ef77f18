import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'exifreader';
import { filesUnder } from '../../lib/files-under';
import { advise, type Project } from '../read/open';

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
export function checkPicturePositions(project: Project) {
  const folder = join(project.root, 'static');
  for (const name of filesUnder(folder).filter((name) => PHOTO.test(name))) {
    if (!hasPosition(join(folder, name))) continue;
    advise(
      project,
      `static/${name}`,
      'this picture holds the GPS position where it was taken, and anyone can download it. Export it again without its location.',
    );
  }
}
