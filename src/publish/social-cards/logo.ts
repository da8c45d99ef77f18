import { readFileSync } from 'node:fs';
import { wcagContrast } from 'culori';
import { isDark } from '../../content/brand/colour';
import type { Logo } from '../../content/model';
import { openPicture } from '../../graph/open-picture';
import { print } from '../../graph/print';
import { isLive } from '../../graph/live';

const drawn = new Map<string, Promise<string>>();

async function draw({ path, width, height }: Logo, tall: number) {
  try {
    const png = await (
      await openPicture(readFileSync(path))
    )
      .resize(Math.ceil((tall * width) / height), tall, { fit: 'contain', background: '#0000' })
      .png()
      .toBuffer();
    return `data:image/png;base64,${png.toString('base64')}`;
  } catch (error) {
    print(
      `${path}:1:1: error: this picture is damaged (${(error as Error).message.split('\n')[0]}). Save it again as SVG or PNG.`,
    );
    // Gatsby would bury the line in a stack trace.
    return isLive ? '' : process.exit(1);
  }
}

/** A logo as a PNG of some height, in a `data:` address. */
export function logoPicture(logo: Logo, height: number) {
  const key = `${logo.digest} ${height}`;
  const picture = drawn.get(key) ?? draw(logo, height);
  drawn.set(key, picture);
  return picture;
}

/** A logo in black is lost on a dark page, and one in white on a light page. */
export async function warnIfLost(logo: Logo, ground: string) {
  const [, png] = (await logoPicture(logo, 64)).split(',');
  if (!png) return;
  const { default: sharp } = await import('sharp');
  const pixels = await sharp(Buffer.from(png, 'base64'))
    .flatten({ background: ground })
    .toColourspace('srgb')
    .raw()
    .toBuffer();
  // A bright colour on white has little contrast, and is seen well enough.
  const [least, shade, fix] = isDark(ground)
    ? ([3, 'dark', 'light version as logoOnDark'] as const)
    : ([1.25, 'light', 'dark version as logoOnLight'] as const);
  const colours = new Set(pixels.toString('hex').match(/.{6}/g));
  if ([...colours].every((hex) => wcagContrast(`#${hex}`, ground) < least))
    print(
      `${logo.path}:1:1: warning: this logo is too ${shade} to see on the site's ${shade} background. Give its ${fix} in site.yaml.`,
    );
}
