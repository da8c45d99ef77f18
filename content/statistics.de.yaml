- translatedFrom: ncqu22
  sample: true
- id: professionals
  label: Sicherheitsfachleute
- id: vulnerabilities
  label: gefundene Schwachstellen
- id: uptime
  value: 98,5 %
  label: Verfügbarkeit
- id: reduction
  value: 75 %
  label: weniger Schwachstellen
- id: scan-time
  value: 6 Min.
  label: für einen Scan
- id: roi
  value: 150 %
  label: Return on Investment
- id: support
  label: Support
- id: rating
  value: 4,5/5
  label: Nutzerbewertung
- id: time-saved
  value: 60 %
  label: weniger Zeitaufwand für Tests
- id: accuracy
  value: 96,5 %
  label: Erkennungsgenauigkeit
- id: response
  value: < 2 Sek.
  label: bis zur Antwort der KI
- id: enterprise-roi
  value: 300 %
  label: ROI in 6 Monaten für Großunternehmen
- id: scale
  value: 10.000+
  label: Beschäftigte in den Organisationen, für die es ausgelegt ist
