translatedFrom: zmv9kz
sample: true
categories:
  - slug: ai-hacking
    name: KI-Hacking
    description: Wo Sprachmodelle beim Testen helfen, wo sie in die Irre führen und was mit Ihren Daten geschieht.
  - slug: penetration-testing
    name: Penetrationstests
    description: Wie Sie den Umfang eines Tests festlegen, Befunde bewerten und Schwachstellen beheben lassen.
  - slug: red-team
    name: Red Teaming
    description: Übungen planen und durchführen, die zeigen, wie gut die Verteidigung erkennt und reagiert.
  - slug: compliance
    name: Compliance
    description: Was Auditoren, Aufsicht und Kunden von Tests verlangen und welche Nachweise dafür genügen.
  - slug: tutorials
    name: Anleitungen
    description: Methoden Schritt für Schritt, für Systeme, die Sie testen dürfen.
  - slug: industry
    name: Branche
    description: Wie Sicherheitstests eingekauft, verkauft und bewertet werden.
defaultAuthor: "{{site.name}}-Team"
