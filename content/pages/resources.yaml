title: Resources
description: Guides, case studies, whitepapers and reports on planning, running and reporting authorised security tests.
keywords: [penetration testing guides, security whitepapers, case studies]
sections:
  - type: hero
    icon: book
    eyebrow: Resources
    heading: Learn the method, whatever your tools
    text: How to scope, run and report a security test. Everything here is free to read, with no form to fill in.

  - type: cards
    heading: Browse by kind
    items:
      - icon: book
        count: guides
        title: Guides & Tutorials
        text: Step by step, from written permission to the retest.
        link: { label: Browse the guides, href: /resources/guides/ }
      - icon: briefcase
        count: case-studies
        title: Case Studies
        text: How a test goes in finance, healthcare, retail and a startup.
        link: { label: Read the stories, href: /resources/case-studies/ }
      - icon: file
        count: resources
        title: Whitepapers & Reports
        text: Longer reading on governance and regulation, and a handbook with a checklist.
        link: { label: See the papers, href: "#featured" }
      - icon: play
        collection: webinars
        title: Webinars & Videos
        text: Recorded walkthroughs, from the first scan to the report.

  - type: library
    id: featured
    of: resources
    heading: Featured Resources

  - type: links
    heading: Popular Topics
    items:
      - { label: AI hacking, href: "/blog/?category=ai-hacking" }
      - { label: Penetration testing, href: "/blog/?category=penetration-testing" }
      - { label: Red team, href: "/blog/?category=red-team" }
      - { label: Compliance, href: "/blog/?category=compliance" }
      - { label: Tutorials, href: "/blog/?category=tutorials" }
      - { label: Industry, href: "/blog/?category=industry" }
      - { label: Scanning, href: "/blog/?q=scan" }
      - { label: Reports, href: "/blog/?q=report" }
      - { label: Triage, href: "/blog/?q=triage" }

  - type: cta
    heading: Have a question that these do not answer?
    actions:
      - { label: Contact Our Experts, href: "{{site.mail.consultation}}" }
