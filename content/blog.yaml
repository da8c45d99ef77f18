categories:
  - { slug: ai-hacking, name: AI Hacking }
  - { slug: penetration-testing, name: Penetration Testing }
  - { slug: red-team, name: Red Team }
  - { slug: compliance, name: Compliance }
  - { slug: tutorials, name: Tutorials }
  - { slug: industry, name: Industry }
defaultCategory: industry
defaultAuthor: "{{site.name}} team"
