title: Join the desktop app waitlist
description: "{{site.name}} is coming to the desktop, with native tools and offline work. Invitations go out every week."
keywords: [desktop penetration testing app, offline security assistant, early access]
sections:
  - type: form
    form: waitlist
    heading: Get an early invitation
    text: Tell us what you test, and it will help us to decide what to build first.
    points:
      - 12,847 members so far
      - New invitations every week
      - 30% off your first year
    actions:
      - { label: Try Current Features, href: "{{site.loginUrl}}" }

  - type: steps
    eyebrow: Roadmap
    heading: The desktop app, in three parts
    items:
      - label: Q4 2025
        due: 2025-12-31
        title: AI on the desktop
        text: The assistant in an app of its own, beside your other tools.
      - label: Q1 2026
        due: 2026-03-31
        title: Native tools
        text: Security tools that run on your machine, on the network that you are testing.
      - label: Q2 2026
        due: 2026-06-30
        title: Offline work
        text: For labs and client sites that have no route to the internet.
