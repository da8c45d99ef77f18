title: About
description: Why we build {{site.name}}, whom it is for, and the principles that we hold it to.
keywords: ["about {{site.name}}", ethical hacking, AI security company]
sections:
  - type: hero
    icon: users
    eyebrow: About
    heading: More testing, by the people you have
    text: There are more systems than there are testers to examine them. We build {{site.name}} to give those testers their hours back.

  - type: split
    eyebrow: What we build
    heading: An assistant that knows the tools
    text: |
      Much of a security test is reading: port lists, proxy logs, advisories and last year's report. Language models read quickly, and they explain well.

      We connect them to the tools that testers already trust, and leave the decisions with the person who is accountable for them.
    facts:
      - { term: Web app, detail: "AI chat, with penetration testing, reconnaissance, red team, blue team and IOC tools" }
      - { term: Command line, detail: "The assistant in a terminal, with a choice of hosted or local models" }
      - { term: Desktop app, detail: "In development, with a waitlist" }

  - type: cards
    layout: rows
    eyebrow: Principles
    heading: What we hold ourselves to
    items:
      - icon: key
        title: Permission comes first
        text: The product is for authorised testing. Our terms forbid anything else, and our guides begin with how to get it in writing.
      - icon: file
        title: Evidence over confidence
        text: A model can be sure and wrong. A finding is worth reporting when someone else can check it.
      - icon: lock
        title: Your data is your decision
        text: You can keep analysis on your own machine, and we do not share your data for marketing.
      - icon: scale
        title: Say where we stand
        text: Our SOC 2 Type II and ISO 27001 work is in progress, and we will describe it that way until it is finished.

  - type: cards
    layout: columns
    eyebrow: Whom it is for
    heading: Both sides of the exercise
    items:
      - icon: crosshair
        title: Testers and red teams
        text: Consultants and in-house operators who want to cover more of a scope in the time agreed.
      - icon: shield
        title: Defenders
        text: Security engineers, IT managers and developers who have to act on what a test finds.
      - icon: book
        title: Researchers and educators
        text: Students and teachers who learn by doing. Educational discounts are available on request.

  - type: cta
    heading: Ask us something hard
    text: We would like to hear what would stop you from using it.
    actions:
      - { label: Contact us, href: /contact/ }
      - { label: Read about our security, href: /security/ }
