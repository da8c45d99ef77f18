categories:
  - { slug: ai-hacking, name: AI Hacking, icon: bot }
  - { slug: penetration-testing, name: Penetration Testing, icon: crosshair }
  - { slug: red-team, name: Red Team, icon: radar }
  - { slug: compliance, name: Compliance, icon: scale }
  - { slug: tutorials, name: Tutorials, icon: terminal }
  - { slug: industry, name: Industry, icon: building }
defaultCategory: industry
defaultAuthor: "{{site.name}} team"
