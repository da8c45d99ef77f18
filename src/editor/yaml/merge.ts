import { isSame, type Plain } from './plain';

type Version = Plain | undefined;

/** Joins two sets of changes to `base`. `clash` is called where both changed the same value. */
export function merge(base: Version, ours: Version, theirs: Version, clash: () => never): Version {
  if (isSame(base, theirs) || isSame(ours, theirs)) return ours;
  if (isSame(base, ours)) return theirs;
  if (!(base instanceof Map && ours instanceof Map && theirs instanceof Map)) return clash();
  const merged = new Map<string, Plain>();
  for (const key of new Set([...theirs.keys(), ...ours.keys()])) {
    const value = merge(base.get(key), ours.get(key), theirs.get(key), clash);
    if (value !== undefined) merged.set(key, value);
  }
  return merged;
}
