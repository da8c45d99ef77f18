title: Case studies
description: How a security test is scoped, run and followed up in finance, healthcare, retail and a startup.
keywords: [penetration testing case studies, security testing examples]
sections:
  - type: hero
    icon: briefcase
    eyebrow: Case studies
    heading: How a test goes, industry by industry
    text: Each story follows one engagement from the constraint that shaped it to what the team changed afterwards.

  - type: library
    of: case-studies
    filters: true
    heading: The stories

  - type: cta
    heading: Write your own
    text: Start with one system and {{plans.trial.days}} free days.
    actions:
      - { label: Start your trial, href: /trial/ }
      - { label: See what it can do, href: /product/ }
