/**
 * Returns a function that gives each heading of one document its id, in order. The checker and
 * the build both use it, so an anchor that passes the check exists on the page.
 *
 * `scope` goes before every id where several documents share a page, as documentation tabs do.
 */
export function createHeadingIds(scope = '') {
  // The shell owns `main`, and a tab owns its own name.
  const taken = new Set(['main', scope]);
  const copies = new Map<string, number>();

  return (heading: string): string => {
    const words = heading
      .normalize('NFC')
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}\s_-]/gu, '')
      .trim()
      .replace(/\s+/g, '-');
    const base = [scope, words || 'section'].filter(Boolean).join('-');
    let id = base;
    let copy = copies.get(base) ?? 0;
    while (taken.has(id)) id = `${base}-${++copy}`;
    copies.set(base, copy);
    taken.add(id);
    return id;
  };
}
