loading: Loading...
offer: Your subscription
included: Included in your trial
terms: "{{plans.trial.days}} days free, then billed monthly. Cancel anytime."
loginToStart: Login to Start Free Trial
preview: Preview as a demo user
signedInAs: Signed in as {name}
redirecting: Redirecting to {{site.name}} platform...
stay: Stay on this page
checkoutUnavailable: Checkout is not available on this page right now. You can start your trial in the app.
openApp: Open the app
planAccess: "{plan} plan · Stages: {stages}"
paid: Payment Successful!
paidPlan: Plan
paidReference: Session
settingUp: Setting up your account...
close: Close
