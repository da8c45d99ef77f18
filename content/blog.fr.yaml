translatedFrom: zmv9kz
sample: true
categories:
  - slug: ai-hacking
    name: Hacking et IA
    description: Là où les modèles de langage aident le testeur, là où ils le trompent, et ce qu’ils font de vos données.
  - slug: penetration-testing
    name: Tests d’intrusion
    description: Cadrer un test, évaluer ses constats et faire corriger les failles.
  - slug: red-team
    name: Red team
    description: Préparer et mener des exercices qui mesurent la détection et la réponse des défenseurs.
  - slug: compliance
    name: Conformité
    description: Ce qu’auditeurs, régulateurs et clients attendent des tests, et les preuves qui leur répondent.
  - slug: tutorials
    name: Tutoriels
    description: Des méthodes à suivre pas à pas, sur des systèmes que vous êtes autorisé à tester.
  - slug: industry
    name: Secteur
    description: Comment les tests de sécurité s’achètent, se vendent et s’évaluent.
defaultAuthor: L’équipe {{site.name}}
