feed: "{{site.name}} blog"
cliGuide: "{{site.name}} CLI guide"
cliGuideSource: The current version of this guide
trialOffer: "{{plans.trial.days}}-day free trial"

kinds:
  page: Page
  place: Location
  industry: Industry
  post: Blog
  guide: Guide
  case-study: Case study
  resource: Resource
  doc: Documentation
  legal: Legal
