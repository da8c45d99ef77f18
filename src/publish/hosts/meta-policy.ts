import { closeSync, openSync, readFileSync, readSync, writeFileSync } from 'node:fs';

/** The charset must stay within the first 1,024 bytes, so the policy follows it. */
const PLACE = /(<meta charset="utf-8"\/?>)(?:<meta http-equiv="Content-Security-Policy"[^>]*>)?/i;

function startOf(file: string, bytes: number) {
  const start = Buffer.alloc(bytes);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, start);
  closeSync(descriptor);
  return start;
}

/**
 * Repeats the policy in each page, for hosts that send no headers. Gatsby adds its scripts to a page
 * after rendering it, so this has to come later still. A page that has the policy is left alone.
 */
export function addMetaPolicy(files: string[], policy: string) {
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy}"/>`;
  for (const file of files) {
    if (startOf(file, 1024 + tag.length).includes(tag)) continue;
    // As bytes, since decoding thousands of pages would take longer than copying them.
    const html = readFileSync(file, 'latin1');
    if (!PLACE.test(html))
      throw new Error(`${file} has no <meta charset> for the policy to follow.`);
    writeFileSync(
      file,
      html.replace(PLACE, (_, charset: string) => charset + tag),
      'latin1',
    );
  }
}
