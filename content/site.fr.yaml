translatedFrom: 1trpbrq
sample: true
tagline: Assistant IA de hacking et de cybersécurité
description: Un assistant IA pour les tests d’intrusion autorisés, les opérations red team et la cyberdéfense.
keywords:
  - hacking IA
  - pentest IA
  - IA cybersécurité
  - red team IA
  - red team
  - cybersécurité
mail:
  demo:
    subject: Demande de démonstration Enterprise
    body: |-
      Bonjour,

      Nous souhaiterions une démonstration de {{site.name}} Enterprise.

      Entreprise :
      Taille de l’équipe sécurité :
      Ce que nous souhaitons tester :
      Nos disponibilités :
  consultation:
    subject: Demande de conseil en sécurité
  houston:
    subject: Demande de conseil en cybersécurité à Houston
    body: |-
      Bonjour à l’équipe de Houston,

      Je souhaiterais en savoir plus sur les points suivants :

      - Support local à Houston
      - Exigences de conformité au Texas
      - Conseil sur site
      - Tarifs

      Entreprise :
      Téléphone :
