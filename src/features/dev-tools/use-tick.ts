import { useEffect, useReducer } from 'react';

/** Renders the component again at every interval. */
export function useTick(milliseconds: number) {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}
