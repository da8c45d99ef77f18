import { content } from './content';

export const { forms } = content;
export const wording = content.wording.forms;

/** A page that holds each form. */
export const formPages = {
  trial: '/trial/',
  waitlist: '/waitlist/',
  contact: '/contact/',
  subscribe: '/blog/',
  landing: '/cybersecurity-usa/',
};

/** One form of a page in Playwright. */
export function formOn(page, name) {
  const form = page.locator(`[data-form=${name}]`).first();
  const control = (field) => form.locator(`fieldset [name=${field}]`);
  return {
    form,
    control,
    button: form.locator('[type=submit]'),

    /** Answers every field, and returns what the back end should hold. */
    async complete(email = `${name}@example.com`) {
      const answers = {};
      for (const { name: field, type, options } of forms[name].fields) {
        const text = type === 'email' ? email : `Zoë's <${field}> & "東京"`;
        const answer = options[0]?.value ?? text;
        if (type === 'toggles') await control(field).first().check();
        else if (type === 'select') await control(field).selectOption(answer);
        else await control(field).fill(answer);
        answers[field] = type === 'toggles' ? [answer] : answer;
      }
      return answers;
    },
  };
}
