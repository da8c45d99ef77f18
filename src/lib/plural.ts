import { IntlMessageFormat } from 'intl-messageformat';
import { fill, hasPlural, type Gaps } from './fill';

/** Fills a label that may have plural forms, as in `{count, plural, one {# post} other {# posts}}`. */
export const fillCounted = (label: string, values: Gaps, language: string) =>
  hasPlural(label)
    ? String(new IntlMessageFormat(label, language, undefined, { ignoreTag: true }).format(values))
    : fill(label, values);
