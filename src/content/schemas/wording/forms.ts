import { group, text } from '../fields';

export const formsWording = group(
  {
    optional: text('After the label of a field that may stay empty.'),
    honeypot: text('The label of the hidden field that only bots fill in.'),
    demo: text('Beside a form when the site has no back end.'),
    noScript: text('Before the mail address, when JavaScript is off or does not load.'),
    retry: text('The button after a failure.'),
    mail: text('The link that opens a mail holding what was typed.'),
    paste: text('Stands in that mail for an answer too long to fit in a link.'),
    failures: group(
      {
        offline: text('The browser has no connection.'),
        timeout: text('The back end took too long to answer.'),
        unavailable: text('The back end is down, or something else answered in its place.'),
        limited: text('Too many forms were sent.'),
        refused: text('The back end found an answer invalid.'),
        tooLong: text('An answer is too long. {limit} is the most characters allowed.'),
      },
      'Why a form was not sent.',
    ),
  },
  'Messages that all forms share.',
);
