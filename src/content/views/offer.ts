import type { Content } from '../model';
import { planView } from './sections';

/** What the subscription page sells: the plan that a trial becomes, and what the trial includes. */
export const trialOffer = (content: Content) => ({
  plan: planView(content, 'light'),
  included: content.plans.trial.features,
});

export type TrialOffer = ReturnType<typeof trialOffer>;
