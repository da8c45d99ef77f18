title: Command-line tool
description: Run {{site.name}} from your terminal, with Burp, ZAP and your choice of seven AI providers, including local models.
keywords: [penetration testing CLI, Burp integration, ZAP integration, Ollama security]
product: true
sections:
  - type: hero
    eyebrow: CLI
    heading: The assistant, in your terminal
    text: Scan, analyse and report without leaving the shell, using the tools and the AI provider that you already have.
    actions:
      - { label: Documentation, href: /documentation/ }
      - { label: View the source, href: "{{site.repositoryUrl}}" }
    terminal:
      title: Sample workflow
      lines:
        - $ {{site.slug}} scope add staging.example.com
        - "[ok] Added to scope"
        - $ {{site.slug}} scan staging.example.com
        - "[ok] Saved as scan_7f3a92"
        - $ {{site.slug}} analyze scan_7f3a92
        - "[high] Invoices readable across accounts"
        - "[medium] Session survives logout"
        - $ {{site.slug}} report scan_7f3a92 --format pdf
        - "[ok] Report written"

  - type: steps
    id: quick-start
    sample: true
    eyebrow: Quick start
    heading: From source to first scan
    text: You need Go 1.21 and Python 3.8, or newer. We recommend 8 GB of memory.
    items:
      - title: Get the source
        text: Clone the repository, then change into its folder.
        command: git clone {{site.repositoryUrl}} {{site.slug}}
      - title: Build it
        text: This makes one program. Put it on your PATH.
        command: go build -o {{site.slug}} .
      - title: Set it up
        text: Create the configuration and choose an AI provider.
        command: "{{site.slug}} init"
      - title: Name your target
        text: Add a system that you are authorised to test, and it is ready to scan.
        command: "{{site.slug}} scope add staging.example.com"

  - type: commands
    id: commands
    sample: true
    heading: Common commands
    items:
      - { command: "{{site.slug}} scan staging.example.com", text: Scan a target that is in scope }
      - { command: "{{site.slug}} recon example.com", text: Gather public information on a domain }
      - { command: "{{site.slug}} analyze scan_7f3a92", text: Have the model explain and rank the results }
      - { command: "{{site.slug}} report scan_7f3a92 --format pdf", text: Write the report }
      - { command: "{{site.slug}} config set provider ollama", text: Switch to a local model }
      - { command: "{{site.slug}} chat", text: Ask questions about your work }

  - type: cards
    eyebrow: Features
    heading: Made to fit the kit you carry
    items:
      - icon: cpu
        title: Seven AI providers
        text: Claude, OpenAI, Gemini, DeepSeek, Grok, Kimi and Ollama. Change between them with one setting.
      - icon: lock
        title: Local models
        text: With Ollama, analysis runs on your own hardware.
      - icon: layers
        title: Burp and ZAP
        text: Bring in the results from your proxy and analyse them with the rest.
      - icon: file
        title: Reports
        text: Turn a scan into a document with evidence and advice on the fix.

  - type: cta
    heading: Take the guide with you
    text: Installation, quick start, AI setup and every command, in one file.
    actions:
      - { label: Download the CLI guide, href: /downloads/cli-guide.md }
      - { label: Read it online, href: /documentation/ }
