title: Contact us
description: Reach {{site.name}} for product support, enterprise sales or to report a security issue.
keywords: [contact, support, enterprise sales, report a vulnerability]
aliases: [/support/]
sections:
  - type: form
    id: message
    form: contact
    heading: Send a message
    text: Say what you are trying to do and where it stops. Please leave out passwords, keys and scan results.
    actions:
      - { label: Browse the documentation, href: /documentation/ }

  - type: cards
    heading: Or write to us directly
    items:
      - icon: mail
        title: Support
        text: Help with your account, the app or the command-line tool.
        link: { label: "{{site.email.support}}", href: "mailto:{{site.email.support}}" }
      - icon: briefcase
        title: Enterprise sales
        text: Demonstrations, on-premise options and custom integrations.
        link: { label: "{{site.email.sales}}", href: "mailto:{{site.email.sales}}" }
      - icon: shield
        title: Security issues
        text: A vulnerability in our product or in this site.
        link: { label: "{{site.email.security}}", href: "mailto:{{site.email.security}}" }

  - type: team
    heading: Our team
    members:
      - role: Founder
        email: "{{site.email.support}}"
        bio: Leads the product, and answers questions about where it is going.
        sample: true
    more: More team members coming soon.

  - type: cta
    heading: Headquarters
    text: Email is the quickest way to reach us from anywhere. To meet in person, write to us first and we will arrange it.
    actions:
      - { label: Contact Sales, href: "{{site.mail.demo}}" }
