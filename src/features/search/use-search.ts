import { useEffect, useState } from 'react';
import type { Engine, Found } from './engine';

const NOTHING = { query: '', hits: [], count: 0 };

/** The latest answer, with the query that it is for. It stays until the next one has arrived. */
export function useSearch(engine: Engine, query: string, onFailure: () => void) {
  const [found, setFound] = useState<Found & { query: string }>(NOTHING);
  useEffect(() => {
    let wanted = true;
    engine(query).then(
      (answer) => wanted && setFound({ ...answer, query }),
      () => wanted && onFailure(),
    );
    return () => void (wanted = false);
  }, [engine, query, onFailure]);
  return found;
}
