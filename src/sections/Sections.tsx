import { createElement, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { loaders } from 'section-loaders';
import { hasBuiltHtml, lazily } from '../components/on-demand';
import { followLink } from '../components/page-links';
import type { AnySection } from './any-section';

/** What needs React. One listener of the shell's works every copy button. */
const CONTROLS = 'button:not(.copy-button), input, select, textarea';

/** React leaves the content of such an element as it finds it. */
const asBuilt = { dangerouslySetInnerHTML: { __html: '' }, suppressHydrationWarning: true };

/** Every view in one file, for the pages after the first. */
const AnyView = lazily(() => import('./AnyView').then((code) => code.AnyView));

/** A static section that holds no control keeps its HTML. Any other fetches its own code alone. */
function builtView(type: AnySection['__typename'], place: number) {
  const root = document.querySelector(`[data-sections] > [data-static="${place}"]`);
  if (root && !root.querySelector(CONTROLS)) return () => createElement(root.localName, asBuilt);
  return lazily(() => loaders[type]().then((code) => code.default), { now: true });
}

const built = hasBuiltHtml && document.querySelector<HTMLElement>('[data-sections]');
const builtTypes = (built ? built.dataset.sections?.match(/\w+/g) : []) ?? [];
const builtViews = (builtTypes as AnySection['__typename'][]).map(builtView);

/** False on a later page, and also when React has given up on the HTML and draws the page anew. */
function useBuiltHtml() {
  // The first answer stands. Another would draw every section a second time.
  const answer = useRef<boolean>();
  return useSyncExternalStore(
    () => () => {},
    () => (answer.current ??= false),
    () => (answer.current ??= true),
  );
}

interface Props {
  sections: readonly AnySection[];
  /** Stands above them. */
  children?: ReactNode;
}

export function Sections({ sections, children }: Props) {
  const isBuilt = useBuiltHtml();
  const types = sections.map(({ __typename }) => __typename);
  return (
    <div data-sections={types.join(' ')} role="none" onClick={followLink}>
      {children}
      {sections.map((section, place) => {
        const Built = isBuilt && builtTypes[place] === types[place] && builtViews[place];
        return Built ? (
          <Built key={place} {...section} />
        ) : (
          <AnyView key={place} section={section} place={place} />
        );
      })}
    </div>
  );
}
