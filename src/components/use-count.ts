import { useEffect, useState } from 'react';
import { fill, hasPlural, type Gaps } from '../lib/fill';
import type * as Plurals from '../lib/plural';
import { useSite } from './use-site';

/** Returns a function that fills labels. Only a label with plural forms fetches their library. */
export function useCount(...labels: string[]) {
  const { language } = useSite();
  const [plurals, setPlurals] = useState<typeof Plurals>();
  const isNeeded = labels.some(hasPlural);
  useEffect(() => {
    if (isNeeded) import('../lib/plural').then(setPlurals, console.warn);
  }, [isNeeded]);

  return (label: string, values: Gaps) =>
    hasPlural(label) ? (plurals?.fillCounted(label, values, language) ?? '') : fill(label, values);
}
