import { startTransition, type ReactNode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';

/** Hydrates in slices, so that a slow phone answers a touch meanwhile. */
export const replaceHydrateFunction = () => (element: ReactNode, root: Element) => {
  // The live preview serves an empty page.
  if (!root.firstElementChild) createRoot(root).render(element);
  else startTransition(() => void hydrateRoot(root, element));
};

/** Tells the boot script to replay what it held, once the effects of the first render have run. */
export function announceHydration() {
  setTimeout(() => document.dispatchEvent(new Event('site:hydrated')));
}
