translatedFrom: orz97k
sample: true
title: Jetzt kostenlos testen
description: "{{site.name}} kostenlos testen: {{plans.trial.days}} Tage lang, mit {{plans.trial.tokens}} Tokens. Ohne Vertragsbindung und jederzeit kündbar."
keywords:
  - Pentest-Tool kostenlos testen
  - KI-Sicherheitstool Testversion
  - registrieren
  - Konto erstellen
sections:
  - type: form
    translates: Tell us about your work
    heading: Ein paar Angaben zu Ihrer Arbeit
    text: Nach der Testphase wird der Tarif {{plans.light.name}} monatlich abgerechnet. Wir erinnern Sie vorher daran.
    actions:
      - translates: See all that the trial includes
        label: Alle Leistungen der Testphase ansehen
  - type: steps
    translates: What happens next
    heading: So geht es weiter
    items:
      - translates: Open your account
        label: Heute
        title: Konto eröffnen
        text: Dieses Formular führt Sie zur App. Dort melden Sie sich an und beginnen.
      - translates: Test one system
        label: Erste Woche
        title: Ein System testen
        text: Wählen Sie ein eigenes System, das Sie gut kennen. So können Sie die Befunde beurteilen.
      - translates: Stay or cancel
        label: Tag {{plans.trial.days}}
        title: Bleiben oder kündigen
        text: Machen Sie für {{plans.light.price}} pro Monat weiter, wählen Sie einen größeren Tarif oder kündigen Sie.
