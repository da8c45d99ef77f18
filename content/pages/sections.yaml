# One example of every section type. It stays a draft, so only the preview shows it.
title: Every section type
description: One example of each section that a page can be made of, for editors to copy.
draft: true
sections:
  - type: hero
    eyebrow: Preview only
    heading: Every section type
    text: Each block below is one type. Copy the one you need.
    icon: layers
    actions:
      - { label: Start Free Trial, href: "{{site.loginUrl}}" }
      - { label: Back to Home, href: / }
    note: Small print goes under the buttons.

  - type: stats
    eyebrow: "type: stats"
    heading: A band of figures
    items:
      - { value: "{{plans.trial.days}}", label: days of trial }
      - { value: "{{plans.trial.tokens}}", label: trial tokens }
      - { value: "{{plans.light.price}}", label: a month for Light }

  - type: cards
    eyebrow: "type: cards"
    heading: Related items
    layout: grid
    items:
      - icon: crosshair
        tag: A tag
        title: With a tag
        text: One or two sentences about the item.
      - icon: shield
        title: With points
        text: Points are shown with ticks.
        points: [The first point, The second point]
      - icon: book
        count: guides
        title: With a count
        text: The number of published guides is counted for you.
        link: { label: Follow a link, href: / }

  - type: split
    eyebrow: "type: split"
    heading: Words beside a terminal
    points: [A line that starts with $ is a command, A level in brackets is coloured]
    terminal:
      title: Example session
      lines:
        - $ {{site.slug}} --help
        - "[ok] This step went well"
        - "[high] This line stands out"

  - type: split
    eyebrow: "type: split"
    heading: Words beside a finding
    text: The panel is on the left here.
    reverse: true
    finding:
      label: Sample finding
      severity: high
      title: What was found
      facts:
        - { term: Where, detail: The affected system }
        - { term: Fix, detail: What to change }

  - type: steps
    eyebrow: "type: steps"
    heading: Steps in order
    items:
      - { title: Start a draft, text: Give it a name., command: npm run new -- page "Partners" }
      - { title: Write, text: Add sections to the new file. }
      - { title: Check, text: Correct what it lists., command: npm run check }

  - type: table
    eyebrow: "type: table"
    heading: A table
    columns: [Kind, Written in, Holds]
    rows:
      - [Page, YAML, Sections]
      - [Post, Markdown, "Text, pictures and code"]

  - type: testimonials
    eyebrow: "type: testimonials"
    heading: Quotes
    items:
      - { quote: The first quote is shown large., role: A role, company: A company, stars: 5, sample: true }
      - { quote: Later quotes are smaller., role: A role, company: A company, sample: true }

  - type: stories
    eyebrow: "type: stories"
    heading: Cases
    items:
      - icon: briefcase
        title: The title of a case
        challenge: What the problem was.
        solution: What was done about it.
        result: What came of it.
        sample: true

  - type: faq
    eyebrow: "type: faq"
    id: questions
    heading: Questions and answers
    items:
      - question: How long is the trial?
        answer: "{{plans.trial.days}} days."
      - question: Can an answer have a link?
        answer: Yes, one.
        link: { label: Read more, href: / }

  - type: commands
    eyebrow: "type: commands"
    heading: Commands to copy
    items:
      - { command: npm run develop, text: Starts the preview. }
      - { command: npm run check, text: Lists every mistake. }

  - type: links
    eyebrow: "type: links"
    heading: A row of links
    items:
      - { label: Home, href: / }
      - { label: Mail us, href: "mailto:{{site.email.support}}" }

  - type: team
    eyebrow: "type: team"
    heading: People
    members:
      - role: A role
        email: "{{site.email.support}}"
        bio: A sentence or two about their work.
        sample: true
    more: A note after the last person.

  - type: pricing
    eyebrow: "type: pricing"
    heading: The plans
    note: Small print goes under the plans.

  - type: comparison
    eyebrow: "type: comparison"
    heading: The plans compared

  - type: form
    eyebrow: "type: form"
    form: contact
    heading: A form
    text: Its fields and messages are in content/forms.yaml.
    points: [A reason to write, Another reason]

  - type: library
    eyebrow: "type: library"
    heading: A library
    of: case-studies
    filters: true

  - type: cta
    eyebrow: "type: cta"
    heading: A closing call to action
    text: One sentence, then the buttons.
    actions:
      - { label: Start Free Trial, href: "{{site.loginUrl}}" }
