import type { FormField } from './form';

/** What a visitor typed or chose, by field name. Empty fields are left out. */
export type Answers = Record<string, string | string[]>;

export function readAnswers(element: HTMLFormElement, fields: readonly FormField[]) {
  const data = new FormData(element);
  const answers: Answers = {};
  for (const { name, type } of fields) {
    const values = (data.getAll(name) as string[]).filter((value) => value.trim());
    if (values[0]) answers[name] = type === 'toggles' ? values : values[0];
  }
  return answers;
}

/** Puts saved answers back, but never over something typed since. */
export function restoreAnswers(element: HTMLFormElement, answers: Answers = {}) {
  const typed = new FormData(element);
  // The honeypot is outside the fieldset, and must stay empty even if a field shares its name.
  for (const control of element.querySelectorAll<HTMLInputElement>('fieldset [name]')) {
    const answer = answers[control.name];
    if (Array.isArray(answer)) control.checked ||= answer.includes(control.value);
    // Of a radio group or a checkbox that is still untouched, there is no entry.
    else if (!typed.has(control.name)) control.checked = answer === control.value;
    else if (answer) control.value ||= answer;
  }
}

/** Browsers take spaces for an answer. Once those are removed, they mark the field and say why. */
export function reportBlanks(element: HTMLFormElement) {
  const required = [...element.querySelectorAll<HTMLInputElement>('[required]')];
  const blanks = required.filter(({ value }) => !value.trim());
  for (const control of blanks) control.value = '';
  blanks[0]?.reportValidity();
  return blanks.length > 0;
}
