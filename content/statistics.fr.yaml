- translatedFrom: ncqu22
  sample: true
- id: professionals
  label: professionnels de la sécurité
- id: vulnerabilities
  label: vulnérabilités découvertes
- id: uptime
  value: 98,5 %
  label: de disponibilité
- id: reduction
  value: 75 %
  label: de vulnérabilités en moins
- id: scan-time
  value: 6 min
  label: pour réaliser un scan
- id: roi
  value: 150 %
  label: de retour sur investissement
- id: support
  label: support
- id: rating
  value: 4,5/5
  label: note des utilisateurs
- id: time-saved
  value: 60 %
  label: de temps de test en moins
- id: accuracy
  value: 96,5 %
  label: de précision de détection
- id: response
  value: < 2 s
  label: pour une réponse de l’IA
- id: enterprise-roi
  value: 300 %
  label: de retour en 6 mois pour les grandes entreprises
- id: scale
  value: 10 000+
  label: salariés dans les organisations pour lesquelles il est conçu
