import { group, text } from '../fields';

export const accountWording = group(
  {
    loading: text('Beside the spinner, while a stored sign-in is restored.'),
    offer: text('What screen readers call the buy card.'),
    included: text("The heading of the trial's features on the subscription page."),
    terms: text('The small print of the buy card.'),
    loginToStart: text("The buy card's button for a visitor."),
    preview: text('The button that signs in the demo user, when there is no back end.'),
    signedInAs: text('Names the user. {name} is their mail address or phone number.'),
    redirecting: text('The toast before a signed-in user is sent to the app.'),
    stay: text('The button that cancels that redirect.'),
    checkoutUnavailable: text("Stands in place of Stripe's button when that cannot be shown."),
    openApp: text('The link to the app.'),
    planAccess: text(
      'Above the dashboard. {plan} names the plan, and {stages} lists what it opens.',
    ),
    paid: text('The heading of the dialog after a payment.'),
    paidPlan: text('Before the name of the plan in that dialog.'),
    paidReference: text('Before the start of the checkout session id in that dialog.'),
    settingUp: text('Beside the spinner in that dialog.'),
    close: text('The button that closes that dialog.'),
  },
  'Labels of the subscription page and the dashboard.',
);
