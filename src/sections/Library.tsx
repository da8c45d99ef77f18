import { graphql } from 'gatsby';
import { useState } from 'react';
import { Filters } from '../components/Filters';
import { Teasers } from '../components/reading/Teasers';
import { useSite } from '../components/use-site';
import { fill } from '../lib/fill';
import { GuideGroups } from './GuideGroups';
import { Section } from './Section';

export function Library(section: Queries.LibraryFragment) {
  const { shell, reading } = useSite().wording;
  const [chosen, setChosen] = useState('');
  const documents = section.documents.filter(({ label }) => !chosen || label === chosen);
  const labels = [...new Set(section.documents.flatMap(({ label }) => label ?? []))];
  const stories = section.of === 'case-studies';

  const filters = section.filters && (
    <>
      <Filters
        options={labels.map((label) => ({ value: label, label }))}
        chosen={chosen}
        onChoose={setChosen}
      />
      <p className="visually-hidden" role="status">
        {fill(shell.shown, { count: documents.length })}
      </p>
    </>
  );

  return (
    <Section section={section} extra={filters}>
      {documents.length === 0 && <p className="muted">{shell.comingSoon}</p>}
      {section.of === 'guides' ? (
        <GuideGroups groups={section.groups} documents={documents} />
      ) : (
        <Teasers
          documents={documents}
          large={stories || undefined}
          action={stories ? reading.readCaseStudy : reading.readGuide}
        />
      )}
    </Section>
  );
}

export const fragment = graphql`
  fragment Library on LibrarySection {
    ...Frame
    of
    filters
    groups {
      slug
      icon
      title
      description
    }
    documents {
      ...Teaser
      ... on Guide {
        group {
          slug
        }
      }
    }
  }
`;
