categories:
  - slug: ai-hacking
    name: AI Hacking
    icon: bot
    description: Where language models help a tester, where they mislead, and what they do with your data.
  - slug: penetration-testing
    name: Penetration Testing
    icon: crosshair
    description: How to scope a test, judge what it finds and get the flaws fixed.
  - slug: red-team
    name: Red Team
    icon: radar
    description: Planning and running exercises that show how well the defenders detect and respond.
  - slug: compliance
    name: Compliance
    icon: scale
    description: What auditors, regulators and customers ask of testing, and the evidence that answers them.
  - slug: tutorials
    name: Tutorials
    icon: terminal
    description: Methods to follow step by step, on systems that you are authorised to test.
  - slug: industry
    name: Industry
    icon: building
    description: How security testing is bought, sold and judged.
defaultCategory: industry
defaultAuthor: "{{site.name}} team"
