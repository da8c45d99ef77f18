import { resolve } from 'node:path';
import type { Template } from '../content/model';

const components: Record<Template, string> = {
  landing: 'Landing',
  article: 'Article',
  blog: 'Listing',
  places: 'Listing',
  documentation: 'Documentation',
  redirect: 'Redirect',
  subscription: 'Subscription',
  dashboard: 'Dashboard',
  'not-found': 'NotFound',
};

export const templateFile = (template: Template) =>
  resolve('src/templates', `${components[template]}.tsx`);
