translatedFrom: c0fq06
sample: true
feed: Blog do {{site.name}}
cliGuide: Guia da CLI do {{site.name}}
cliGuideSource: A versão atual deste guia
trialOffer: Teste grátis de {{plans.trial.days}} dias
kinds:
  page: Página
  place: Local
  industry: Setor
  post: Blog
  guide: Guia
  case-study: Estudo de caso
  resource: Recurso
  doc: Documentação
  legal: Jurídico
  author: Autor
