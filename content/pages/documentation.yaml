title: CLI documentation
description: Install the {{site.name}} command-line tool, connect an AI provider and look up its commands.
keywords: [CLI documentation, installation, AI setup, commands]
template: documentation
sections:
  - type: hero
    eyebrow: Documentation
    heading: The command-line tool
    text: Install it, connect a model and run a first scan.
    actions:
      - { label: About the CLI, href: /cli/ }
      - { label: Download the guide, href: /downloads/cli-guide.md }
      - { label: Back to Home, href: / }
