import type { Site } from '../components/use-site';

/** What ends every title. */
export const fullName = ({ name, tagline }: Pick<Site, 'name' | 'tagline'>) =>
  tagline ? `${name} - ${tagline}` : name;
