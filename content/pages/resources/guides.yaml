title: Guides
description: Practical guides to scoping, penetration testing, red team operations and compliance, from beginner to advanced.
keywords: [penetration testing guide, red team guide, compliance testing]
sections:
  - type: hero
    icon: book
    eyebrow: Guides & Tutorials
    heading: From first scope to final retest
    text: Checklists, decisions and pitfalls for authorised testing. Start at your own level.

  - type: library
    of: guides
    filters: true
    heading: All guides

  - type: split
    eyebrow: Featured handbook
    heading: The whole engagement in one place
    text: The short edition follows a test from the first call to the retest, and comes with a checklist to download.
    actions:
      - { label: Read the handbook, href: /resources/penetration-testing-handbook/ }
    facts:
      - { term: Short edition, detail: Free to read now }
      - { term: Full edition, detail: "150 pages in 15 chapters. Coming soon." }

  - type: cta
    heading: Planning a test of your own?
    text: Tell us about the scope, and we will talk it through.
    actions:
      - { label: Schedule Consultation, href: "{{site.mail.consultation}}" }
