import { onDemand } from '../../components/on-demand';

/** `LeadForm`, whose code only a page with a form fetches. */
export const OnDemandForm = onDemand(() => import('./LeadForm').then(({ LeadForm }) => LeadForm), {
  neededBy: '[data-form]',
});
