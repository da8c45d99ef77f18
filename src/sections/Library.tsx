import { graphql } from 'gatsby';
import { useEffect } from 'react';
import { Filters } from '../components/Filters';
import { Teasers } from '../components/reading/Teasers';
import { useSite } from '../components/use-site';
import { returnToPlace } from '../features/boot/places';
import { fill } from '../lib/fill';
import { useQuery } from '../lib/use-query';
import { GuideGroups } from './GuideGroups';
import { Section } from './Section';

export function Library(section: Queries.LibraryFragment) {
  const { shell, reading } = useSite().wording;
  const labels = [...new Set(section.documents.flatMap(({ label }) => label ?? []))];
  const stories = section.of === 'case-studies';

  const parameter = stories ? 'industry' : 'level';
  const [query, changeQuery] = useQuery();
  const chosen = (section.filters && labels.find((label) => label === query.get(parameter))) || '';
  const documents = section.documents.filter(({ label }) => !chosen || label === chosen);
  useEffect(() => void (chosen && returnToPlace()), [chosen]);

  const filters = section.filters && (
    <>
      <Filters
        options={labels.map((label) => ({ value: label, label }))}
        chosen={chosen}
        onChoose={(label) => changeQuery({ [parameter]: label })}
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
