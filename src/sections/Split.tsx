import { Actions } from '../components/Button';
import { Facts } from '../components/panels/Facts';
import { Showcase } from '../components/panels/Showcase';
import { Points } from '../components/Points';
import type { SectionProps } from '../content/views/sections';
import { Section } from './Section';

export function Split(section: SectionProps<'split'>) {
  const { points, actions, facts, terminal, finding, reverse } = section;
  const extra = (
    <>
      <Points points={points} />
      <Actions actions={actions} />
    </>
  );

  return (
    <Section section={section} layout={reverse ? 'half-reverse' : 'half'} extra={extra}>
      <div className="stack">
        <Showcase terminal={terminal} finding={finding} />
        {facts && (
          <div className="panel">
            <Facts facts={facts} />
          </div>
        )}
      </div>
    </Section>
  );
}
