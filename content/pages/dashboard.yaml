template: dashboard
title: Dashboard
description: Your scans and findings in {{site.name}}.
noindex: true

# At the site's own address this page leads to the app. Anywhere else, such as a preview, it
# shows its hero, and then its steps, cards and stats sections.
sections:
  - type: hero
    heading: Dashboard
    text: Dashboard coming soon. Until then, your scans and findings are in the app.
    actions:
      - label: Open the app
        href: "{{site.appUrl}}"

  - type: stats
    heading: Activity
    items:
      - value: "0"
        label: Active scans
      - value: "0"
        label: Threats detected

  - type: cards
    heading: Planned features
    layout: rows
    items:
      - icon: activity
        title: Scan progress
        text: Follow each running scan and open its findings as they arrive.
      - icon: alert
        title: Threats by severity
        text: See what is open, what is fixed and what needs a retest.
      - icon: file
        title: Reports and usage
        text: Download past reports and check how many tokens are left.
