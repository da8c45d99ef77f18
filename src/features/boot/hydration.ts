import type { GatsbyBrowser } from 'gatsby';
import { startTransition, type ReactNode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';

/** Hydrates in slices, so that a slow phone answers a touch meanwhile. */
export const replaceHydrateFunction: GatsbyBrowser['replaceHydrateFunction'] =
  () => (element: ReactNode, container: Element | Document | DocumentFragment | null) => {
    const root = container as Element;
    // The live preview serves an empty page.
    if (!root.firstElementChild) return createRoot(root).render(element);
    startTransition(() => void hydrateRoot(root, element));
  };

/** Tells the boot script to replay what it held, once the effects of the first render have run. */
export function announceHydration() {
  setTimeout(() => document.dispatchEvent(new Event('site:hydrated')));
}
