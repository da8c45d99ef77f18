import type { ComponentType, ReactNode } from 'react';
import { followLink } from '../features/boot/links';
import { components } from './registry';

interface Props {
  sections: readonly Queries.AnySectionFragment[];
  /** Stands above them. */
  children?: ReactNode;
}

export function LiveSections({ sections, children }: Props) {
  return (
    <div data-sections role="none" onClick={followLink}>
      {children}
      {sections.map((section, index) => {
        // Each component takes its own fragment, which TypeScript cannot follow through an index.
        const Component = components[section.__typename] as ComponentType<typeof section>;
        return <Component key={index} {...section} />;
      })}
    </div>
  );
}
