// The first page of a visit arrives as HTML, so much of the code that drew it is needed only to draw
// the next one.
import {
  createContext,
  lazy,
  useContext,
  useState,
  type ComponentType,
  type ReactNode,
} from 'react';

/** The build draws every page in full, and so does the live preview, which has no HTML. */
export const hasBuiltHtml =
  typeof document !== 'undefined' && process.env.NODE_ENV === 'production';

const IsFirstPage = createContext(false);

/** Stays mounted for the whole visit. */
export function FirstPage({ path, children }: { path: string; children: ReactNode }) {
  const [first, setFirst] = useState(hasBuiltHtml && path);
  if (first && first !== path) setFirst(false);
  return <IsFirstPage.Provider value={first === path}>{children}</IsFirstPage.Provider>;
}

const loaders: (() => Promise<unknown>)[] = [];
const loading: Promise<unknown>[] = [];

// Code that arrives may declare more of these components, so both lists can grow meanwhile.

export async function loadAll(): Promise<void> {
  const { length } = await Promise.all(loaders.map((load) => load()));
  if (length < loaders.length) await loadAll();
}

/** Hydration waits for this. */
export async function firstPageLoaded() {
  for (const code of loading) await code;
}

/** The address is already that of the next page, whose HTML does without the code. */
function loadAfresh(error: Error): Promise<never> {
  if (error.name !== 'ChunkLoadError') throw error;
  window.siteVisit.reload();
  return new Promise(() => {});
}

/**
 * A component whose code is a file of its own, fetched `now` or with the first link. There is no
 * `Suspense` around it, so React keeps one page on screen until the code of the next has come.
 */
export function lazily<Props extends object>(
  importComponent: () => Promise<ComponentType<Props>>,
  { now = false } = {},
) {
  let Component: ComponentType<Props> | undefined;
  let coming: Promise<ComponentType<Props>> | undefined;
  async function load() {
    try {
      const imported = await (coming ??= importComponent());
      Component ??= imported;
      return { default: imported };
    } catch (error) {
      coming = undefined;
      throw error;
    }
  }

  loaders.push(load);
  // Starting the scripts is a long task already.
  if (now) loading.push(new Promise((later) => setTimeout(later)).then(load));

  return function Lazily(props: Props) {
    Component ??= lazy(() => load().catch(loadAfresh)) as unknown as ComponentType<Props>;
    return <Component {...props} />;
  };
}

interface Options {
  /** A selector. The first page fetches the code only if its HTML has a match. */
  neededBy?: string;
  /** Takes the component's place on a first page that has none. */
  otherwise?: ReactNode;
}

/** A component that the first page does without, unless its HTML needs it. */
export function onDemand<Props extends object>(
  importComponent: () => Promise<ComponentType<Props>>,
  { neededBy, otherwise }: Options = {},
) {
  const isNeeded = Boolean(hasBuiltHtml && neededBy && document.querySelector(neededBy));
  const Component = lazily(importComponent, { now: isNeeded });
  return function OnDemand(props: Props) {
    return useContext(IsFirstPage) && !isNeeded ? otherwise : <Component {...props} />;
  };
}
