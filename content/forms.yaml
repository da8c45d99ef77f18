trial:
  fields:
    - { name: name, label: Full Name, required: true, autocomplete: name }
    - { name: email, label: Work Email, type: email, required: true, autocomplete: email }
    - { name: company, label: Company, required: true, autocomplete: organization }
    - name: role
      label: Job Title
      type: select
      required: true
      placeholder: Select your role...
      options:
        - { value: ciso, label: CISO }
        - { value: security-engineer, label: Security Engineer }
        - { value: penetration-tester, label: Penetration Tester }
        - { value: it-manager, label: IT Manager }
        - { value: developer, label: Developer }
        - { value: consultant, label: Consultant }
        - { value: other, label: Other }
    - { name: phone, label: Phone, type: tel, autocomplete: tel }
    - name: employees
      label: Employees
      type: select
      placeholder: Select a size...
      options:
        - { value: 1-10 }
        - { value: 11-50 }
        - { value: 51-200 }
        - { value: 201-1000 }
        - { value: 1000+ }
    - name: industry
      label: Industry
      type: select
      placeholder: Select an industry...
      options:
        - { value: saas, label: SaaS }
        - { value: financial, label: Financial Services }
        - { value: healthcare, label: Healthcare }
        - { value: construction, label: Construction }
        - { value: manufacturing, label: Manufacturing }
        - { value: government, label: Government }
        - { value: education, label: Education }
        - { value: other, label: Other }
    - { name: useCase, label: "What do you want to test?", type: textarea, rows: 3 }
  submit: Start Free Trial
  submitting: Activating Trial...
  success: Thank you. Taking you to the app to finish signing up.
  next: "{{site.loginUrl}}"
  mailTo: "{{site.email.sales}}"
  mailSubject: Free trial request
  consent:
    text: By starting the trial, you agree to our {terms} and {privacy}.
    terms: { label: Terms of Service, href: /terms-of-service/ }
    privacy: { label: Privacy Policy, href: /privacy-policy/ }
  consultation:
    text: Planning a larger rollout?
    label: Request an enterprise consultation
    to: "{{site.email.sales}}"
    subject: Enterprise Security Consultation Request
    body: |
      Hello,

      We would like a security consultation about {{site.name}}.

      Company: {company}
      Industry: {industry}
      Employees: {employees}

      Regards,
      {name}
  activated:
    heading: Trial Activated!
    text: Your {{plans.trial.days}} days have started, with {{plans.trial.tokens}} tokens to spend.
    action: { label: "Open {{site.name}}", href: "{{site.loginUrl}}" }

waitlist:
  fields:
    - { name: name, label: Full Name, required: true, autocomplete: name }
    - { name: email, label: Email, type: email, required: true, autocomplete: email }
    - { name: company, label: Company, autocomplete: organization }
    - name: role
      label: Role
      type: select
      placeholder: Select your role...
      options:
        - { value: ciso, label: CISO }
        - { value: security-engineer, label: Security Engineer }
        - { value: penetration-tester, label: Penetration Tester }
        - { value: red-team, label: Red Team Operator }
        - { value: it-manager, label: IT Manager }
        - { value: developer, label: Developer }
        - { value: consultant, label: Consultant }
        - { value: researcher, label: Researcher }
        - { value: student, label: Student }
        - { value: other, label: Other }
    - name: location
      label: Location
      type: select
      placeholder: Select a region...
      options:
        - { value: north-america, label: North America }
        - { value: europe, label: Europe }
        - { value: asia-pacific, label: Asia-Pacific }
        - { value: latin-america, label: Latin America }
        - { value: middle-east-africa, label: Middle East and Africa }
    - name: referralSource
      label: How did you hear of us?
      type: select
      placeholder: Select one...
      options:
        - { value: search, label: Search engine }
        - { value: social-media, label: Social media }
        - { value: colleague, label: A colleague }
        - { value: conference, label: A conference }
        - { value: blog, label: A blog }
        - { value: youtube, label: YouTube }
        - { value: podcast, label: A podcast }
        - { value: other, label: Other }
    - name: interests
      label: What interests you?
      type: toggles
      options:
        - { value: Advanced AI Models }
        - { value: Mobile App Security }
        - { value: Cloud Security Testing }
        - { value: IoT Device Testing }
        - { value: Compliance Reporting }
        - { value: Team Collaboration }
        - { value: API Integration }
        - { value: Custom Dashboards }
  submit: Join the Waitlist
  submitting: Joining Waitlist...
  success: You're On The List!
  mailTo: "{{site.email.sales}}"
  mailSubject: Desktop app waitlist
  joined:
    heading: You're On The List!
    text: Invitations go out every week. Until yours arrives, the web app is ready to use.
    action: { label: Try Current Features Now, href: "{{site.loginUrl}}" }

contact:
  fields:
    - { name: name, label: Name, required: true, autocomplete: name }
    - { name: email, label: Email, type: email, required: true, autocomplete: email }
    - name: subject
      label: Subject
      type: select
      required: true
      placeholder: Select a subject...
      options:
        - { value: general, label: General question }
        - { value: support, label: Technical support }
        - { value: sales, label: Sales }
        - { value: partnership, label: Partnership }
        - { value: security, label: Security issue }
        - { value: other, label: Other }
    - { name: message, label: Message, type: textarea, required: true }
  submit: Send Message
  submitting: Sending...
  success: Message sent! We'll get back to you soon.
  mailTo: "{{site.email.support}}"
  mailSubject: Message from the website

subscribe:
  fields:
    - { name: email, label: Email, type: email, required: true, autocomplete: email, placeholder: you@company.com }
  submit: Subscribe
  submitting: Subscribing...
  success: Thank you for subscribing.
  mailTo: "{{site.email.support}}"
  mailSubject: Subscribe to the blog

landing:
  fields:
    - { name: email, label: Business email, type: email, required: true, autocomplete: email, placeholder: Your business email... }
  submit: Start FREE Trial
  submitting: One moment...
  success: Taking you to the app.
  next: "{{site.loginUrl}}"
  mailTo: "{{site.email.sales}}"
  mailSubject: Free trial request
