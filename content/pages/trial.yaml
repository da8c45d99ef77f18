title: Start your free trial
description: Try {{site.name}} for {{plans.trial.days}} days with {{plans.trial.tokens}} tokens. There is no contract, and you can cancel at any time.
keywords: [free penetration testing trial, AI security trial, sign up, register]
aliases: [/free-trial/]
trialOffer: true
sections:
  - type: form
    form: trial
    plan: light
    heading: Tell us about your work
    text: After the trial, {{plans.light.name}} is billed monthly. We send a reminder before that happens.
    actions:
      - { label: See all that the trial includes, href: /free-trial-subscription/ }

  - type: steps
    heading: What happens next
    items:
      - label: Today
        title: Open your account
        text: This form takes you to the app, where you sign in and start.
      - label: First week
        title: Test one system
        text: Choose something that you own and know well, so that you can judge the findings.
      - label: Day {{plans.trial.days}}
        title: Stay or cancel
        text: Continue at {{plans.light.price}} a month, choose a larger plan, or leave.
