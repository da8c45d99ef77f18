translatedFrom: vzwqwx
sample: true
title: Nous contacter
description: Contactez {{site.name}} pour le support produit, une offre pour votre entreprise ou le signalement d’un problème de sécurité.
keywords:
  - contact
  - support
  - service commercial
  - signaler une vulnérabilité
sections:
  - type: form
    id: message
    heading: Envoyez-nous un message
    text: Indiquez ce que vous cherchez à faire et ce qui bloque. Merci de ne transmettre ni mots de passe, ni clés, ni résultats de scan.
    actions:
      - translates: Browse the documentation
        label: Consulter la documentation
  - type: cards
    translates: Or write to us directly
    heading: Ou écrivez-nous directement
    items:
      - translates: Support
        title: Support
        text: De l’aide pour votre compte, l’application ou l’outil en ligne de commande.
      - translates: Enterprise sales
        title: Ventes aux entreprises
        text: Démonstrations, déploiement sur site et intégrations sur mesure.
      - translates: Security issues
        title: Problèmes de sécurité
        text: Une vulnérabilité dans notre produit ou sur ce site.
  - type: team
    translates: Our team
    heading: Notre équipe
    members:
      - translates: Founder
        role: Fondateur
        bio: Dirige le produit et répond aux questions sur son évolution.
    more: D’autres membres de l’équipe seront bientôt présentés.
  - type: cta
    translates: Headquarters
    heading: Siège
    text: Où que vous soyez, l’e-mail est le moyen le plus rapide de nous joindre. Pour nous rencontrer, écrivez-nous d’abord et nous fixerons un rendez-vous.
    actions:
      - translates: Contact Sales
        label: Contacter l’équipe commerciale
