translatedFrom: 1lis9x5
sample: true
trial:
  fields:
    - name: name
      label: Prénom et nom
    - name: email
      label: E-mail professionnel
    - name: company
      label: Entreprise
    - name: role
      label: Fonction
      placeholder: Choisissez votre fonction…
      options:
        - value: ciso
          label: RSSI
        - value: security-engineer
          label: Ingénieur sécurité
        - value: penetration-tester
          label: Pentesteur
        - value: it-manager
          label: Responsable informatique
        - value: developer
          label: Développeur
        - value: consultant
          label: Consultant
        - value: other
          label: Autre
    - name: phone
      label: Téléphone
    - name: employees
      label: Effectif
      placeholder: Choisissez une tranche…
    - name: industry
      label: Secteur
      placeholder: Choisissez un secteur…
      options:
        - value: saas
          label: SaaS
        - value: financial
          label: Services financiers
        - value: healthcare
          label: Santé
        - value: construction
          label: BTP
        - value: manufacturing
          label: Industrie
        - value: government
          label: Secteur public
        - value: education
          label: Enseignement
        - value: other
          label: Autre
    - name: useCase
      label: Que souhaitez-vous tester ?
  submit: Essayer gratuitement
  submitting: Activation de l’essai…
  success: Merci. Nous vous redirigeons vers l’application pour terminer votre inscription.
  mailSubject: Demande d’essai gratuit
  consent:
    text: En commençant l’essai, vous acceptez nos {terms} et notre {privacy}.
    terms:
      label: conditions d’utilisation
    privacy:
      label: politique de confidentialité
  consultation:
    text: Vous prévoyez un déploiement plus large ?
    label: Demander un entretien pour votre entreprise
    subject: Demande de conseil en sécurité pour une entreprise
    body: |-
      Bonjour,

      Nous souhaiterions un entretien de conseil en sécurité au sujet de {{site.name}}.

      Entreprise : {company}
      Secteur : {industry}
      Effectif : {employees}

      Cordialement,
      {name}
  activated:
    heading: Essai activé
    text: Vos {{plans.trial.days}} jours d’essai ont commencé. Vous disposez de {{plans.trial.tokens}} tokens.
    action:
      label: Ouvrir {{site.name}}
waitlist:
  fields:
    - name: name
      label: Prénom et nom
    - name: email
      label: E-mail
    - name: company
      label: Entreprise
    - name: role
      label: Fonction
      placeholder: Choisissez votre fonction…
      options:
        - value: ciso
          label: RSSI
        - value: security-engineer
          label: Ingénieur sécurité
        - value: penetration-tester
          label: Pentesteur
        - value: red-team
          label: Opérateur red team
        - value: it-manager
          label: Responsable informatique
        - value: developer
          label: Développeur
        - value: consultant
          label: Consultant
        - value: researcher
          label: Chercheur
        - value: student
          label: Étudiant
        - value: other
          label: Autre
    - name: location
      label: Zone géographique
      placeholder: Choisissez une région…
      options:
        - value: north-america
          label: Amérique du Nord
        - value: europe
          label: Europe
        - value: asia-pacific
          label: Asie-Pacifique
        - value: latin-america
          label: Amérique latine
        - value: middle-east-africa
          label: Moyen-Orient et Afrique
    - name: referralSource
      label: Comment nous avez-vous connus ?
      placeholder: Choisissez une réponse…
      options:
        - value: search
          label: Moteur de recherche
        - value: social-media
          label: Réseaux sociaux
        - value: colleague
          label: Un ou une collègue
        - value: conference
          label: Une conférence
        - value: blog
          label: Un blog
        - value: youtube
          label: YouTube
        - value: podcast
          label: Un podcast
        - value: other
          label: Autre
    - name: interests
      label: Qu’est-ce qui vous intéresse ?
      options:
        - value: Advanced AI Models
          label: Modèles d’IA avancés
        - value: Mobile App Security
          label: Sécurité des applications mobiles
        - value: Cloud Security Testing
          label: Tests de sécurité du cloud
        - value: IoT Device Testing
          label: Tests d’objets connectés
        - value: Compliance Reporting
          label: Rapports de conformité
        - value: Team Collaboration
          label: Travail en équipe
        - value: API Integration
          label: Intégration par API
        - value: Custom Dashboards
          label: Tableaux de bord personnalisés
  submit: S’inscrire sur la liste d’attente
  submitting: Inscription en cours…
  success: Vous êtes sur la liste d’attente
  mailSubject: Liste d’attente de l’application de bureau
  joined:
    heading: Vous êtes sur la liste d’attente
    text: Des invitations partent chaque semaine. En attendant la vôtre, vous pouvez utiliser l’application web.
    action:
      label: Essayer les fonctions actuelles
contact:
  fields:
    - name: name
      label: Nom
    - name: email
      label: E-mail
    - name: subject
      label: Objet
      placeholder: Choisissez un objet…
      options:
        - value: general
          label: Question générale
        - value: support
          label: Support technique
        - value: sales
          label: Question commerciale
        - value: partnership
          label: Partenariat
        - value: security
          label: Problème de sécurité
        - value: other
          label: Autre
    - name: message
      label: Message
  submit: Envoyer le message
  submitting: Envoi en cours…
  success: Message envoyé. Nous vous répondrons rapidement.
  mailSubject: Message envoyé depuis le site
subscribe:
  fields:
    - name: email
      label: E-mail
      placeholder: vous@entreprise.example
  submit: S’abonner
  submitting: Abonnement en cours…
  success: Merci de votre abonnement.
  mailSubject: Abonnement au blog
landing:
  fields:
    - name: email
      label: E-mail professionnel
      placeholder: Votre e-mail professionnel…
  submit: Essayer gratuitement
  submitting: Un instant…
  success: Nous vous redirigeons vers l’application.
  mailSubject: Demande d’essai gratuit
