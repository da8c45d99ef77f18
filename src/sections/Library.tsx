import { useState } from 'react';
import { Filters } from '../components/Filters';
import { DocumentCards } from '../components/reading/DocumentCards';
import { useSite } from '../components/use-site';
import type { SectionProps } from '../content/views/sections';
import { fill } from '../lib/fill';
import { GuideGroups } from './GuideGroups';
import { Section } from './Section';

export function Library(section: SectionProps<'library'>) {
  const { shell, reading } = useSite().wording;
  const [chosen, setChosen] = useState('');
  const cards = section.cards.filter(({ label }) => !chosen || label === chosen);
  const labels = [...new Set(section.cards.flatMap(({ label }) => label ?? []))];
  const stories = section.of === 'case-studies';

  const filters = section.filters && (
    <>
      <Filters
        options={labels.map((label) => ({ value: label, label }))}
        chosen={chosen}
        onChoose={setChosen}
      />
      <p className="visually-hidden" role="status">
        {fill(shell.shown, { count: cards.length })}
      </p>
    </>
  );

  return (
    <Section section={section} extra={filters}>
      {cards.length === 0 && <p className="muted">{shell.comingSoon}</p>}
      {section.of === 'guides' ? (
        <GuideGroups groups={section.groups} cards={cards} />
      ) : (
        <DocumentCards
          cards={cards}
          large={stories || undefined}
          action={stories ? reading.readCaseStudy : reading.readGuide}
        />
      )}
    </Section>
  );
}
