import { isPlace } from '../kinds';
import type { Page } from '../read/page';
import { fieldAt, offsetOf } from '../read/reading';

const SHINGLE_WORDS = 4;
const MOST_IN_COMMON = 1 / 3;
// Only so many pages are remembered for a phrase, and only the likeliest are compared in full.
// That keeps the work linear when hundreds of pages share their phrases.
const OWNERS_PER_SHINGLE = 8;
const CANDIDATES = 3;

interface Profile {
  page: Page;
  shingles: Set<string>;
}

/** Every run of a few words in the prose. The place's name is masked, to catch find-and-replace. */
function shinglesOf(page: Page) {
  const name = String(fieldAt(page, 'name')?.value ?? '\0').toLowerCase();
  const shingles = new Set<string>();
  for (const { path, value, format } of page.fields) {
    if (path[0] !== 'sections' || typeof value !== 'string' || format) continue;
    const words =
      value
        .toLowerCase()
        .replaceAll(name, '_')
        .match(/[\p{L}\p{N}_]+/gu) ?? [];
    for (let end = SHINGLE_WORDS; end <= words.length; end++)
      shingles.add(words.slice(end - SHINGLE_WORDS, end).join(' '));
  }
  return shingles;
}

/** As a share of the shorter text. */
function overlap(a: Set<string>, b: Set<string>) {
  let common = 0;
  for (const shingle of a) if (b.has(shingle)) common++;
  return common / Math.min(a.size, b.size);
}

/** Search engines treat place and industry pages that repeat each other as spam. */
export function checkNearDuplicates(pages: Page[]) {
  const owners = new Map<string, Profile[]>();
  for (const page of pages.filter(({ kind, original }) => isPlace(kind) && !original)) {
    // A draft starts from a template, and is judged once it is published.
    if (fieldAt(page, 'draft')?.value) continue;
    const profile = { page, shingles: shinglesOf(page) };
    const votes = new Map<Profile, number>();
    for (const shingle of profile.shingles) {
      const earlier = owners.get(shingle) ?? [];
      for (const owner of earlier) votes.set(owner, (votes.get(owner) ?? 0) + 1);
      if (earlier.length < OWNERS_PER_SHINGLE) owners.set(shingle, [...earlier, profile]);
    }
    const [nearest] = [...votes]
      .sort((a, b) => b[1] - a[1])
      .slice(0, CANDIDATES)
      .map(([other]) => ({
        file: other.page.source.file,
        share: overlap(profile.shingles, other.shingles),
      }))
      .sort((a, b) => b.share - a.share);
    if (nearest && nearest.share > MOST_IN_COMMON) {
      page.source.warn(
        offsetOf(page, 'sections'),
        `this page is a near-duplicate of ${nearest.file}: ${Math.round(nearest.share * 100)}% of the text is in common. Rewrite it until no more than a third is.`,
      );
    }
  }
}
