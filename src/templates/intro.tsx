import { Actions } from '../components/Button';
import type { LandingFields } from './route';

/** The top of a built-in page: the words and buttons of its hero, or else its title and description. */
export function introOf({
  title,
  description,
  landing,
}: LandingFields & { title: string; description: string }) {
  const hero = landing.sections.find((section) => section.type === 'hero');
  return {
    above: hero?.eyebrow && <p className="label">{hero.eyebrow}</p>,
    heading: hero?.heading ?? title,
    text: hero?.text ?? description,
    children: hero && <Actions actions={hero.actions} />,
  };
}
