import { Actions } from '../components/Button';
import type { SectionProps } from '../content/views/sections';
import { Section } from './Section';

export function Cta(section: SectionProps<'cta'>) {
  const extra = (
    <>
      <Actions actions={section.actions} />
      {section.note && <p className="small">{section.note}</p>}
    </>
  );
  return <Section section={section} layout="centred" band extra={extra} />;
}
