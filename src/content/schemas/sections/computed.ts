import { choice, flag, slug, text } from '../fields';
import { formNames } from '../forms';
import { actions, points, section } from './parts';

// Sections that are filled from other files: plans, forms and the library.

export const pricing = section('pricing', 'The plans of content/plans.yaml, side by side.', {
  note: text('Small print under the plans.').optional(),
  actions,
});

export const comparison = section('comparison', 'A table that compares the plans.', {});

export const form = section('form', 'A form of content/forms.yaml, with words beside it.', {
  form: choice(formNames, 'Which form to show.'),
  points,
  actions,
  plan: slug('The id of a plan to summarise beside the form, such as light.').optional(),
});

export const library = section('library', 'Every published guide, case study or resource.', {
  of: choice(['guides', 'case-studies', 'resources'], 'What to list.'),
  filters: flag('Shows filter buttons: levels for guides, industries for case studies.'),
});
