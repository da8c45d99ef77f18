import { Cards } from '../sections/Cards';
import { Stats } from '../sections/Stats';
import { Steps } from '../sections/Steps';
import type { LandingFields } from './route';

/** The sections of the subscription page and the dashboard. The full set would weigh them down. */
export const accountSections = ({ landing }: LandingFields) =>
  landing.sections.map((section, index) => {
    if (section.type === 'cards') return <Cards key={index} {...section} />;
    if (section.type === 'steps') return <Steps key={index} {...section} />;
    if (section.type === 'stats') return <Stats key={index} {...section} />;
    return null;
  });
