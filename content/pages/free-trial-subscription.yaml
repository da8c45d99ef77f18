template: subscription
title: Start your {{plans.light.name}} subscription
description: Try {{site.name}} {{plans.light.name}} free for {{plans.trial.days}} days, then pay {{plans.light.price}} a month. No contract, and you can cancel at any time.

# This page shows its hero beside the plan, and then its steps, cards and stats sections.
sections:
  - type: hero
    eyebrow: Free trial
    heading: Try {{plans.light.name}} free for {{plans.trial.days}} days
    text: Test a system that you own and judge the findings for yourself. Billing starts only when the trial ends.
    actions:
      - label: Tell us about your team first
        href: /trial/

  - type: steps
    heading: How the trial runs
    items:
      - label: Today
        title: Sign in and subscribe
        text: Stripe takes your card details, which never reach this site. Your {{plans.trial.tokens}} tokens are ready at once.
      - label: Before it ends
        title: We remind you
        text: An email tells you that the trial is about to end, in time for you to cancel.
      - label: After {{plans.trial.days}} days
        title: Monthly billing begins
        text: You pay {{plans.light.price}} a month for as long as you stay. There is no contract.

  - type: cards
    heading: Why start with {{plans.light.name}}
    text: It is the smallest plan that takes a test from first scan to finished report.
    layout: rows
    items:
      - icon: radar
        title: The core tools
        text: Stage 1 is the basic set of tools. It covers vulnerability scanning, with an assistant that explains each result and what to check next.
      - icon: file
        title: Results that leave with you
        text: Hand over a PDF report or export the data, whether or not you keep the subscription.
      - icon: layers
        title: Room to grow
        text: "{{plans.pro.name}} adds Stage 2, the advanced tools, and {{plans.pro.tokens}} tokens when one tester becomes a team."
        link:
          label: See all plans
          href: /#pricing
