import { startTransition, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { firstPageLoaded } from '../../components/on-demand';

async function hydrateInSlices(element: ReactNode, root: Element) {
  await firstPageLoaded();
  startTransition(() => void hydrateRoot(root, element));
}

/** Lets a slow phone answer a touch during hydration. The live preview has no HTML to hydrate. */
export const replaceHydrateFunction = () =>
  process.env.NODE_ENV === 'production' ? hydrateInSlices : undefined;

/** Tells the boot script to replay what it held, once the effects of the first render have run. */
export function announceHydration() {
  setTimeout(() => document.dispatchEvent(new Event('site:hydrated')));
}
