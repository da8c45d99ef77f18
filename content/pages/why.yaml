title: Why choose {{site.name}}
slug: why-{{site.slug}}
description: How SaaS companies, banks, construction firms and large enterprises use {{site.name}} to test more often with the team they have.
keywords: [AI cyber defense, continuous security testing, enterprise penetration testing]
sections:
  - type: hero
    icon: shield
    eyebrow: AI Cyber Defense
    heading: Test as often as you change
    text: Your systems change every week, and a yearly report describes one week in the year. With {{site.name}}, your own team tests the rest.
    actions:
      - { label: Start Free Trial, href: "{{site.loginUrl}}" }
      - { label: Contact Sales, href: "{{site.mail.demo}}" }

  - type: cards
    layout: columns
    eyebrow: Benefits
    heading: One assistant for attack and defence
    items:
      - icon: crosshair
        title: Find
        text: Vulnerability discovery, adaptive network scanning and OSINT for your testers.
      - icon: eye
        title: Watch
        text: Blue team monitoring, IOC scanning and threat analysis for your defenders.
      - icon: file
        title: Explain
        text: Reports in plain language, with the evidence and the fix beside each finding.
      - icon: scale
        title: Prepare
        text: A dated record of tests and retests, ready for the next compliance review.

  - type: stats
    heading: What teams get back
    shared: [reduction, roi, support]

  - type: split
    id: saas
    eyebrow: SaaS
    heading: Keep one tenant out of another's data
    text: The flaw that costs a SaaS company its customers is usually a missing ownership check on a new endpoint. Test for it at every release.
    points:
      - API and access-control testing on staging
      - Reports to answer customers' security questionnaires
    finding:
      label: Sample finding
      severity: high
      title: Invoices readable across accounts
      facts:
        - { term: Where, detail: "GET /api/invoices/{id}" }
        - { term: Impact, detail: Any customer can read another's invoices }
        - { term: Fix, detail: Filter invoices by account }
      link: { label: Read the sample report, href: /sample-report/ }

  - type: split
    id: banking
    reverse: true
    eyebrow: Banking and fintech
    heading: Show the supervisor what you tested
    text: Banks are asked to prove that weaknesses were looked for, fixed and checked again. Keep that trail as you work.
    points:
      - Testing between independent assessments
      - A local model where data may not leave
    facts:
      - { term: Test first, detail: "Payment APIs, customer sign-in and partner connections" }
      - { term: Asked by, detail: "PCI DSS assessors, SOX auditors and financial regulators" }
      - { term: Evidence, detail: "The scope, dated findings and the result of each retest" }

  - type: split
    id: construction
    eyebrow: Construction and infrastructure
    heading: Every site is a new network
    text: Site offices open in a week, and subcontractors come and go. Find the routers, cameras and shared folders that outlived their project.
    points:
      - Discovery of equipment that nobody registered
      - Explanations that a small IT team can act on
    facts:
      - { term: Test first, detail: "Remote access, project portals and the mail accounts that approve payments" }
      - { term: Handle with care, detail: Building controls and plant telemetry }
      - { term: At stake, detail: "Bids, drawings and payments to suppliers" }

  - type: split
    id: enterprise
    reverse: true
    eyebrow: Enterprise
    heading: One method across every business unit
    text: Give internal teams the same tools and the same report, so that findings from different parts of the group can be compared.
    actions:
      - { label: Schedule Enterprise Demo, href: "{{site.mail.demo}}" }
    facts:
      - { term: Usage, detail: "{{plans.enterprise.tokens}} tokens and no rate limits" }
      - { term: Deployment, detail: "Hosted, with on-premise options" }
      - { term: Fit, detail: Custom integrations and dedicated support }

  - type: stats
    heading: At enterprise scale
    shared: [scale, enterprise-roi]

  - type: testimonials
    heading: From three kinds of team
    items:
      - quote: We still hire outside testers once a year. They no longer spend their first week on things we could have found ourselves.
        role: Chief information security officer
        company: Payments company
        sample: true
      - quote: Access control is checked before each release now, by the people who wrote the code.
        role: Engineering director
        company: SaaS company
        sample: true
      - quote: It found a site router from a job that we had handed over the year before.
        role: IT manager
        company: Civil engineering contractor
        sample: true

  - type: cta
    heading: Start between two audits
    text: "{{plans.trial.days}} days is enough to test one system and fix what you find."
    actions:
      - { label: Start Free Trial, href: "{{site.loginUrl}}" }
      - { label: See pricing, href: /#pricing }
