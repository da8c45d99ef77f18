translatedFrom: c0fq06
sample: true
feed: "{{site.name}}-Blog"
cliGuide: Anleitung zur {{site.name}}-CLI
cliGuideSource: Die aktuelle Fassung dieser Anleitung
trialOffer: "{{plans.trial.days}} Tage kostenlos testen"
kinds:
  page: Seite
  place: Standort
  industry: Branche
  post: Blog
  guide: Leitfaden
  case-study: Fallstudie
  resource: Material
  doc: Dokumentation
  legal: Rechtliches
  author: Autor
