translatedFrom: 1trpbrq
sample: true
tagline: KI-Assistent für Hacking und Cybersicherheit
description: Ein KI-Assistent für autorisierte Penetrationstests, Red-Team-Einsätze und die Cyberabwehr.
keywords:
  - KI-Hacking
  - KI-Pentest
  - KI Cybersicherheit
  - Red Teaming mit KI
  - Red Teaming
  - Cybersicherheit
mail:
  demo:
    subject: Anfrage für eine Enterprise-Demo
    body: |-
      Guten Tag,

      wir interessieren uns für eine Demo von {{site.name}} Enterprise.

      Unternehmen:
      Größe des Sicherheitsteams:
      Was wir testen möchten:
      Passende Termine:
  consultation:
    subject: Anfrage zur Sicherheitsberatung
  houston:
    subject: Anfrage zur Cybersicherheitsberatung in Houston
    body: |-
      Guten Tag nach Houston,

      ich möchte mehr über diese Themen erfahren:

      - Support vor Ort in Houston
      - Compliance-Anforderungen in Texas
      - Beratung vor Ort
      - Preise

      Unternehmen:
      Telefon:
