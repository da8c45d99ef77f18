import type { z } from 'zod';
import { quote } from './suggest';

export const nameOf = (path: PropertyKey[]) => {
  const name = path.findLast((part) => typeof part === 'string');
  if (name === undefined) return path.length > 0 ? 'this item' : 'the file';
  return name === path.at(-1) ? `"${name}"` : `an item of "${name}"`;
};

/** Puts what the schema refused into an editor's words. */
export function explainIssue(issue: z.core.$ZodIssue) {
  const name = nameOf(issue.path);
  const typed = quote(String(issue.input));
  switch (issue.code) {
    case 'too_small':
      return issue.origin === 'number'
        ? `${name} must be at least ${issue.minimum}.`
        : `${name} needs at least ${issue.minimum} item.`;
    case 'too_big':
      return `${name} must be at most ${issue.maximum}${issue.origin === 'number' ? '' : ' long'}.`;
    case 'invalid_type':
      return `${name} must be ${issue.expected === 'int' ? 'a whole number' : `a ${issue.expected}`}.`;
    case 'invalid_format':
      if (issue.format === 'email')
        return `${typed} is not a mail address. Write it like name@example.com.`;
      if (issue.format === 'url')
        return `${typed} is not a full web address. Write it like https://example.com.`;
      return `${typed} is not valid as ${name}: ${issue.message}.`;
    default:
      return `${name} is not valid: ${issue.message}.`;
  }
}
