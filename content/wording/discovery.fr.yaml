translatedFrom: c0fq06
sample: true
feed: Blog de {{site.name}}
cliGuide: Guide de la CLI {{site.name}}
cliGuideSource: La version à jour de ce guide
trialOffer: Essai gratuit de {{plans.trial.days}} jours
kinds:
  page: Page
  place: Lieu
  industry: Secteur
  post: Blog
  guide: Guide
  case-study: Étude de cas
  resource: Ressource
  doc: Documentation
  legal: Informations légales
  author: Auteur
