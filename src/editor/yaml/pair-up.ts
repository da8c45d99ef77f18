/** Every value that is set, each with the way to it. */
function leavesOf(value: unknown, way = ''): string[] {
  if (!value) return [];
  if (typeof value !== 'object') return [`${way}=${String(value)}`];
  const parts = value instanceof Map ? [...value] : Object.entries(value);
  return parts.flatMap(([key, part]) => leavesOf(part, `${way}/${key}`));
}

/** From 0 for nothing in common to 1 for the same. */
function likeness(a: Set<string>, b: Set<string>) {
  const shared = [...a].filter((leaf) => b.has(leaf)).length;
  return a.size + b.size === 0 ? 1 : (2 * shared) / (a.size + b.size);
}

const ALIKE = 0.4;

/**
 * For each item of a list as it is now, the place that it had before, if any. A form does not say
 * what was moved, so the most alike are paired first. What is left was retyped if it kept its place.
 */
export function pairUp(before: unknown[], after: unknown[]) {
  const leaves = (items: unknown[]) => items.map((item) => new Set(leavesOf(item)));
  const earlier = leaves(before);
  const candidates = leaves(after)
    .flatMap((now, to) =>
      earlier.flatMap((then, from) => {
        const score = likeness(then, now);
        return score >= ALIKE ? { from, to, score, distance: Math.abs(from - to) } : [];
      }),
    )
    .sort((a, b) => b.score - a.score || a.distance - b.distance);

  const origins: (number | undefined)[] = after.map(() => undefined);
  const taken = new Set<number>();
  function pair(from: number, to: number) {
    if (origins[to] !== undefined || taken.has(from) || from >= before.length) return;
    origins[to] = from;
    taken.add(from);
  }
  for (const { from, to } of candidates) pair(from, to);
  for (const to of after.keys()) {
    const previous = to === 0 ? -1 : origins[to - 1];
    if (previous !== undefined) pair(previous + 1, to);
  }
  return origins;
}
