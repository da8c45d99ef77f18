translatedFrom: 1tile9p
sample: true
country:
  indexTitle: Cybersicherheit nach Land
  indexDescription: Welche Bedrohungen, Gesetze und Aufsichtsbehörden Sicherheitstests in den einzelnen Ländern prägen.
  closing:
    - type: cta
      translates: Test it on your own scope
      heading: Testen Sie an Ihren eigenen Systemen
      text: "{{plans.trial.days}} Tage und {{plans.trial.tokens}} Tokens, ohne Vertragsbindung."
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: "{{plans.trial.days}} Tage kostenlos testen"
        - translates: Schedule Enterprise Demo
          label: Enterprise-Demo vereinbaren
city:
  indexTitle: Cybersicherheit nach Stadt
  indexDescription: Welche Branchen, Standorte und Vorschriften Sicherheitstests in den einzelnen Städten prägen.
  closing:
    - type: cta
      translates: See your exposure this week
      heading: Ihre Angriffsfläche, noch diese Woche im Blick
      text: Beginnen Sie mit einem eigenen System und beurteilen Sie die Befunde selbst.
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: "{{plans.trial.days}} Tage kostenlos testen"
        - translates: Contact Sales
          label: Vertrieb kontaktieren
industry:
  indexTitle: Cybersicherheit nach Branche
  indexDescription: Wie sich Sicherheitstests von Branche zu Branche unterscheiden und was die Auditoren jeweils verlangen.
  closing:
    - type: cta
      translates: Bring evidence to your next audit
      heading: Mit Nachweisen ins nächste Audit
      text: Führen Sie in der Testphase eine erste Prüfung durch oder besprechen Sie Ihr Vorhaben mit uns.
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: "{{plans.trial.days}} Tage kostenlos testen"
        - translates: Talk to Experts
          label: Mit Fachleuten sprechen
