import { group, text } from '../fields';

export const accountWording = group(
  {
    loading: text('Beside the spinner, while a stored sign-in is restored.').default('Loading…'),
    offer: text('What screen readers call the buy card.').default('Your subscription'),
    included: text("The heading of the trial's features on the subscription page.").default(
      'What is included',
    ),
    terms: text('The small print of the buy card.').default('You see the total before you pay.'),
    loginToStart: text("The buy card's button for a visitor.").default('Log in to start'),
    preview: text('The button that signs in the demo user, when there is no back end.').default(
      'Preview as a demo user',
    ),
    signedInAs: text('Names the user. {name} is their mail address or phone number.').default(
      'Signed in as {name}',
    ),
    redirecting: text('The toast before a signed-in user is sent to the app.').default(
      'Taking you to the app…',
    ),
    stay: text('The button that cancels that redirect.').default('Stay on this page'),
    checkoutUnavailable: text(
      "Stands in place of Stripe's button when that cannot be shown.",
    ).default('Checkout is not available on this page right now. You can subscribe in the app.'),
    openApp: text('The link to the app.').default('Open the app'),
    planAccess: text(
      'Above the dashboard. {plan} names the plan, and {stages} lists what it opens.',
    ).default('{plan} plan'),
    paid: text('The heading of the dialog after a payment.').default('Payment received'),
    paidPlan: text('Before the name of the plan in that dialog.').default('Plan'),
    paidReference: text('Before the start of the checkout session id in that dialog.').default(
      'Reference',
    ),
    settingUp: text('Beside the spinner in that dialog.').default('Setting up your account…'),
    close: text('The button that closes that dialog.').default('Close'),
  },
  'Labels of the subscription page and the dashboard.',
);
