translatedFrom: 1tile9p
sample: true
country:
  indexTitle: La cybersécurité par pays
  indexDescription: Les menaces, les lois et les autorités qui déterminent les tests de sécurité dans chaque pays couvert.
  closing:
    - type: cta
      translates: Test it on your own scope
      heading: Essayez-le sur votre propre périmètre
      text: "{{plans.trial.days}} jours et {{plans.trial.tokens}} tokens, sans engagement."
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: Essayer gratuitement {{plans.trial.days}} jours
        - translates: Schedule Enterprise Demo
          label: Planifier une démo Enterprise
city:
  indexTitle: La cybersécurité par ville
  indexDescription: Les secteurs, les quartiers et les règles qui déterminent les tests de sécurité dans chaque ville couverte.
  closing:
    - type: cta
      translates: See your exposure this week
      heading: Mesurez votre exposition dès cette semaine
      text: Commencez par un système qui vous appartient et jugez les constats par vous-même.
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: Essayer gratuitement {{plans.trial.days}} jours
        - translates: Contact Sales
          label: Contacter l’équipe commerciale
industry:
  indexTitle: La cybersécurité par secteur
  indexDescription: Ce qui distingue les tests de sécurité d’un secteur à l’autre, et ce que les auditeurs demandent dans chacun.
  closing:
    - type: cta
      translates: Bring evidence to your next audit
      heading: Abordez votre prochain audit avec des preuves
      text: Menez une première évaluation pendant l’essai, ou parlons-en ensemble.
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: Essayer gratuitement {{plans.trial.days}} jours
        - translates: Talk to Experts
          label: Parler à un expert
