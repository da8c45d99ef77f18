translatedFrom: orz97k
sample: true
title: Commencez votre essai gratuit
description: Essayez {{site.name}} pendant {{plans.trial.days}} jours avec {{plans.trial.tokens}} tokens. L’essai est sans engagement et résiliable à tout moment.
keywords:
  - outil de pentest essai gratuit
  - essai IA cybersécurité
  - inscription
  - créer un compte
sections:
  - type: form
    translates: Tell us about your work
    heading: Parlez-nous de votre activité
    text: Après l’essai, l’offre {{plans.light.name}} est facturée chaque mois. Nous vous envoyons un rappel avant.
    actions:
      - translates: See all that the trial includes
        label: Voir tout ce que comprend l’essai
  - type: steps
    translates: What happens next
    heading: Les prochaines étapes
    items:
      - translates: Open your account
        label: Aujourd’hui
        title: Ouvrez votre compte
        text: Ce formulaire vous mène à l’application, où il suffit de vous connecter pour commencer.
      - translates: Test one system
        label: Première semaine
        title: Testez un système
        text: Choisissez un système qui vous appartient et que vous connaissez bien, pour pouvoir juger les constats.
      - translates: Stay or cancel
        label: Jour {{plans.trial.days}}
        title: Restez ou résiliez
        text: Continuez pour {{plans.light.price}} par mois, choisissez une offre supérieure ou arrêtez là.
