import type { Form, FormField } from './form';
import { fill } from '../../lib/fill';
import { mailto } from '../../lib/mailto';
import type { Answers } from './answers';

/** On Windows, a click on a longer mail link does nothing. */
const LONGEST_LINK = 2000;

/** An answer as the visitor saw it: a choice by its label, not its stored value. */
const inWords = ({ name, options }: FormField, answers: Answers) =>
  [answers[name] ?? []]
    .flat()
    .map((answer) => options.find(({ value }) => value === answer)?.label ?? answer)
    .join(', ');

/** The form as a mail. If that is too long to open, `paste` stands in for the long answers. */
export function answersMail(form: Form, answers: Answers, paste: string) {
  const link = (longestAnswer: number) =>
    mailto({
      to: form.mailTo,
      subject: form.mailSubject,
      body: form.fields
        .map((field) => {
          const answer = inWords(field, answers);
          return `${field.label}: ${answer.length > longestAnswer ? paste : answer}`;
        })
        .join('\n'),
    });
  const whole = link(LONGEST_LINK);
  return whole.length > LONGEST_LINK ? link(160) : whole;
}

export function consultationMail(
  mail: Queries.FormConsultation,
  fields: readonly FormField[],
  answers: Answers,
) {
  const gaps = fields.map((field) => [field.name, inWords(field, answers) || `[${field.label}]`]);
  return mailto({ ...mail, body: fill(mail.body, Object.fromEntries(gaps)) });
}
