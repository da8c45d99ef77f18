translatedFrom: vzwqwx
sample: true
title: Kontakt
description: "So erreichen Sie {{site.name}}: Produktsupport, Vertrieb für Unternehmen und Meldung von Sicherheitsproblemen."
keywords:
  - Kontakt
  - Support
  - Vertrieb Unternehmenskunden
  - Schwachstelle melden
sections:
  - type: form
    id: message
    heading: Schreiben Sie uns
    text: Beschreiben Sie, was Sie vorhaben und woran es scheitert. Bitte senden Sie keine Passwörter, Schlüssel oder Scan-Ergebnisse.
    actions:
      - translates: Browse the documentation
        label: Zur Dokumentation
  - type: cards
    translates: Or write to us directly
    heading: Oder direkt per E-Mail
    items:
      - translates: Support
        title: Support
        text: Hilfe zu Ihrem Konto, zur App oder zum Kommandozeilentool.
      - translates: Enterprise sales
        title: Vertrieb für Unternehmen
        text: Demos, On-Premises-Optionen und individuelle Integrationen.
      - translates: Security issues
        title: Sicherheitsprobleme
        text: Eine Schwachstelle in unserem Produkt oder auf dieser Website.
  - type: team
    translates: Our team
    heading: Unser Team
    members:
      - translates: Founder
        role: Gründer
        bio: Verantwortet das Produkt und beantwortet Fragen zu seiner Weiterentwicklung.
    more: Weitere Teammitglieder stellen wir in Kürze vor.
  - type: cta
    translates: Headquarters
    heading: Hauptsitz
    text: Per E-Mail erreichen Sie uns von überall am schnellsten. Für ein persönliches Treffen schreiben Sie uns bitte vorab, dann vereinbaren wir einen Termin.
    actions:
      - translates: Contact Sales
        label: Vertrieb kontaktieren
