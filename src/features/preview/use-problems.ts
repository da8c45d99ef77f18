import { useEffect, useMemo, useState } from 'react';
import type { Problem } from '../../graph/live/problems';
import { PROBLEMS_PATH } from '../../lib/addresses';

/** A stream would take one of the six connections that a browser allows, for each open tab. */
const POLL_MS = 250;

/** The mistakes that keep the preview from updating. */
export function useProblems() {
  const [json, setJson] = useState('[]');

  useEffect(() => {
    const timer = setInterval(async () => {
      if (document.hidden) return;
      // The preview may have been stopped.
      const response = await fetch(PROBLEMS_PATH).catch(() => undefined);
      if (response?.ok) setJson(await response.text());
    }, POLL_MS);
    return () => clearInterval(timer);
  }, []);

  return useMemo(() => JSON.parse(json) as Problem[], [json]);
}
