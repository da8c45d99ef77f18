translatedFrom: 1lis9x5
sample: true
trial:
  fields:
    - name: name
      label: Vor- und Nachname
    - name: email
      label: Geschäftliche E-Mail-Adresse
    - name: company
      label: Unternehmen
    - name: role
      label: Position
      placeholder: Funktion auswählen …
      options:
        - value: ciso
          label: CISO
        - value: security-engineer
          label: Security Engineer
        - value: penetration-tester
          label: Pentester
        - value: it-manager
          label: IT-Leitung
        - value: developer
          label: Softwareentwicklung
        - value: consultant
          label: Beratung
        - value: other
          label: Sonstiges
    - name: phone
      label: Telefon
    - name: employees
      label: Beschäftigte
      placeholder: Größe auswählen …
    - name: industry
      label: Branche
      placeholder: Branche auswählen …
      options:
        - value: saas
          label: SaaS
        - value: financial
          label: Finanzdienstleistungen
        - value: healthcare
          label: Gesundheitswesen
        - value: construction
          label: Bauwesen
        - value: manufacturing
          label: Fertigungsindustrie
        - value: government
          label: Öffentliche Verwaltung
        - value: education
          label: Bildung
        - value: other
          label: Sonstiges
    - name: useCase
      label: Was möchten Sie testen?
  submit: Kostenlos testen
  submitting: Testphase wird aktiviert …
  success: Vielen Dank. Wir leiten Sie zur App weiter, wo Sie die Registrierung abschließen.
  mailSubject: Anfrage zur kostenlosen Testphase
  consent:
    text: Mit dem Start der Testphase stimmen Sie unseren {terms} und unserer {privacy} zu.
    terms:
      label: Nutzungsbedingungen
    privacy:
      label: Datenschutzerklärung
  consultation:
    text: Sie planen eine größere Einführung?
    label: Beratung für Unternehmen anfragen
    subject: Anfrage zur Sicherheitsberatung für Unternehmen
    body: |-
      Guten Tag,

      wir interessieren uns für eine Sicherheitsberatung zu {{site.name}}.

      Unternehmen: {company}
      Branche: {industry}
      Beschäftigte: {employees}

      Mit freundlichen Grüßen
      {name}
  activated:
    heading: Testphase aktiviert
    text: Ihre {{plans.trial.days}} Tage laufen ab jetzt. Ihnen stehen {{plans.trial.tokens}} Tokens zur Verfügung.
    action:
      label: "{{site.name}} öffnen"
waitlist:
  fields:
    - name: name
      label: Vor- und Nachname
    - name: email
      label: E-Mail-Adresse
    - name: company
      label: Unternehmen
    - name: role
      label: Funktion
      placeholder: Funktion auswählen …
      options:
        - value: ciso
          label: CISO
        - value: security-engineer
          label: Security Engineer
        - value: penetration-tester
          label: Pentester
        - value: red-team
          label: Red Teamer
        - value: it-manager
          label: IT-Leitung
        - value: developer
          label: Softwareentwicklung
        - value: consultant
          label: Beratung
        - value: researcher
          label: Forschung
        - value: student
          label: Studium
        - value: other
          label: Sonstiges
    - name: location
      label: Standort
      placeholder: Region auswählen …
      options:
        - value: north-america
          label: Nordamerika
        - value: europe
          label: Europa
        - value: asia-pacific
          label: Asien-Pazifik
        - value: latin-america
          label: Lateinamerika
        - value: middle-east-africa
          label: Naher Osten und Afrika
    - name: referralSource
      label: Wie haben Sie von uns erfahren?
      placeholder: Bitte auswählen …
      options:
        - value: search
          label: Suchmaschine
        - value: social-media
          label: Soziale Medien
        - value: colleague
          label: Kollegin oder Kollege
        - value: conference
          label: Konferenz
        - value: blog
          label: Blog
        - value: youtube
          label: YouTube
        - value: podcast
          label: Podcast
        - value: other
          label: Sonstiges
    - name: interests
      label: Wofür interessieren Sie sich?
      options:
        - value: Advanced AI Models
          label: Leistungsstärkere KI-Modelle
        - value: Mobile App Security
          label: Sicherheit mobiler Apps
        - value: Cloud Security Testing
          label: Cloud-Sicherheitstests
        - value: IoT Device Testing
          label: Tests von IoT-Geräten
        - value: Compliance Reporting
          label: Compliance-Berichte
        - value: Team Collaboration
          label: Zusammenarbeit im Team
        - value: API Integration
          label: API-Anbindung
        - value: Custom Dashboards
          label: Eigene Dashboards
  submit: In die Warteliste eintragen
  submitting: Sie werden eingetragen …
  success: Sie stehen auf der Warteliste
  mailSubject: Warteliste für die Desktop-App
  joined:
    heading: Sie stehen auf der Warteliste
    text: Wir verschicken jede Woche Einladungen. Bis Ihre eintrifft, können Sie die Web-App nutzen.
    action:
      label: Aktuelle Funktionen testen
contact:
  fields:
    - name: name
      label: Name
    - name: email
      label: E-Mail-Adresse
    - name: subject
      label: Betreff
      placeholder: Betreff auswählen …
      options:
        - value: general
          label: Allgemeine Frage
        - value: support
          label: Technischer Support
        - value: sales
          label: Vertrieb
        - value: partnership
          label: Partnerschaft
        - value: security
          label: Sicherheitsproblem
        - value: other
          label: Sonstiges
    - name: message
      label: Nachricht
  submit: Nachricht senden
  submitting: Wird gesendet …
  success: Ihre Nachricht wurde gesendet. Wir melden uns in Kürze.
  mailSubject: Nachricht über die Website
subscribe:
  fields:
    - name: email
      label: E-Mail-Adresse
      placeholder: name@firma.example
  submit: Abonnieren
  submitting: Wird abonniert …
  success: Vielen Dank für Ihr Abonnement.
  mailSubject: Blog abonnieren
landing:
  fields:
    - name: email
      label: Geschäftliche E-Mail-Adresse
      placeholder: Ihre geschäftliche E-Mail …
  submit: Kostenlos testen
  submitting: Einen Moment …
  success: Wir leiten Sie zur App weiter.
  mailSubject: Anfrage zur kostenlosen Testphase
