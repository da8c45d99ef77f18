import type { ComponentType } from 'react';
import { components } from './registry';

export function Sections({ sections }: { sections: readonly Queries.AnySectionFragment[] }) {
  return sections.map((section, index) => {
    // Each component takes its own fragment, which TypeScript cannot follow through an index.
    const Component = components[section.__typename] as ComponentType<typeof section>;
    return <Component key={index} {...section} />;
  });
}
