import { documentKinds } from '../../kinds/documents';
import { pluralsOf } from '../../kinds/kind';
import { choice, flag, formName, slug } from '../fields';
import { hinted } from '../hints';
import { actions, note, points, section } from './parts';

// Sections that are filled from other files: plans, forms and the library.

export const pricing = section('pricing', 'The plans of content/plans.yaml, side by side.', {
  note: note('plans'),
  actions,
});

export const comparison = section('comparison', 'A table that compares the plans.', {});

export const form = section('form', 'A form of content/forms.yaml, with words beside it.', {
  form: formName('Which form to show, by its name in content/forms.yaml.'),
  points,
  actions,
  plan: hinted(
    { linksTo: 'Plan' },
    slug('The id of a plan to summarise beside the form, such as light.'),
  ).optional(),
});

// Posts can be too many for one page, and have the blog.
const listable = pluralsOf(documentKinds).filter((name) => name !== documentKinds.post.plural);

export const library = section('library', 'Every published guide, case study or resource.', {
  of: choice(listable, 'What to list.'),
  filters: flag('Shows filter buttons: levels for guides, industries for case studies.'),
});
