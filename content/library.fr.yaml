translatedFrom: 1bggrns
sample: true
groups:
  - id: getting-started
    title: Premiers pas
    description: L’autorisation, le périmètre et une première évaluation que vous saurez justifier.
  - id: penetration-testing
    title: Tests d’intrusion
    description: La méthode pour les applications, les réseaux et les comptes cloud, jusqu’au rapport.
  - id: red-team
    title: Opérations red team
    description: Préparer et mener des exercices qui font progresser les défenseurs.
  - id: compliance
    title: Conformité et référentiels
    description: Ce que les auditeurs attendent d’un test, et comment en conserver les preuves.
