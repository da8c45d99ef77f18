translatedFrom: 1bggrns
sample: true
groups:
  - id: getting-started
    title: Erste Schritte
    description: Genehmigung, Scope und eine erste Prüfung, die auch im Nachhinein Bestand hat.
  - id: penetration-testing
    title: Penetrationstests
    description: Methodik für Anwendungen, Netzwerke und Cloud-Konten, bis hin zum Bericht.
  - id: red-team
    title: Red-Team-Einsätze
    description: Übungen so planen und durchführen, dass die Verteidigung davon profitiert.
  - id: compliance
    title: Compliance und Standards
    description: Was Auditoren von einem Test erwarten und wie Sie die Nachweise aufbewahren.
