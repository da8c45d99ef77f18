translatedFrom: 1lis9x5
sample: true
trial:
  fields:
    - name: name
      label: Nome completo
    - name: email
      label: E-mail corporativo
    - name: company
      label: Empresa
    - name: role
      label: Cargo
      placeholder: Selecione seu cargo...
      options:
        - value: ciso
          label: CISO
        - value: security-engineer
          label: Engenheiro(a) de segurança
        - value: penetration-tester
          label: Pentester
        - value: it-manager
          label: Gerente de TI
        - value: developer
          label: Desenvolvedor(a)
        - value: consultant
          label: Consultor(a)
        - value: other
          label: Outro
    - name: phone
      label: Telefone
    - name: employees
      label: Número de funcionários
      placeholder: Selecione uma faixa...
    - name: industry
      label: Setor
      placeholder: Selecione um setor...
      options:
        - value: saas
          label: SaaS
        - value: financial
          label: Serviços financeiros
        - value: healthcare
          label: Saúde
        - value: construction
          label: Construção
        - value: manufacturing
          label: Indústria
        - value: government
          label: Governo
        - value: education
          label: Educação
        - value: other
          label: Outro
    - name: useCase
      label: O que você quer testar?
  submit: Começar teste grátis
  submitting: Ativando o teste...
  success: Obrigado. Vamos abrir o app para você concluir o cadastro.
  mailSubject: Solicitação de teste grátis
  consent:
    text: Ao iniciar o teste, você concorda com os {terms} e a {privacy}.
    terms:
      label: Termos de Serviço
    privacy:
      label: Política de Privacidade
  consultation:
    text: Planeja uma implantação maior?
    label: Solicite uma consultoria para sua empresa
    subject: Solicitação de consultoria de segurança para empresas
    body: |-
      Olá,

      Gostaríamos de uma consultoria de segurança sobre o {{site.name}}.

      Empresa: {company}
      Setor: {industry}
      Funcionários: {employees}

      Atenciosamente,
      {name}
  activated:
    heading: Teste ativado!
    text: Seus {{plans.trial.days}} dias já começaram, com {{plans.trial.tokens}} tokens para usar.
    action:
      label: Abrir o {{site.name}}
waitlist:
  fields:
    - name: name
      label: Nome completo
    - name: email
      label: E-mail
    - name: company
      label: Empresa
    - name: role
      label: Cargo
      placeholder: Selecione seu cargo...
      options:
        - value: ciso
          label: CISO
        - value: security-engineer
          label: Engenheiro(a) de segurança
        - value: penetration-tester
          label: Pentester
        - value: red-team
          label: Operador(a) de red team
        - value: it-manager
          label: Gerente de TI
        - value: developer
          label: Desenvolvedor(a)
        - value: consultant
          label: Consultor(a)
        - value: researcher
          label: Pesquisador(a)
        - value: student
          label: Estudante
        - value: other
          label: Outro
    - name: location
      label: Região
      placeholder: Selecione uma região...
      options:
        - value: north-america
          label: América do Norte
        - value: europe
          label: Europa
        - value: asia-pacific
          label: Ásia-Pacífico
        - value: latin-america
          label: América Latina
        - value: middle-east-africa
          label: Oriente Médio e África
    - name: referralSource
      label: Como você nos conheceu?
      placeholder: Selecione uma opção...
      options:
        - value: search
          label: Site de busca
        - value: social-media
          label: Redes sociais
        - value: colleague
          label: Indicação de colega
        - value: conference
          label: Conferência
        - value: blog
          label: Blog
        - value: youtube
          label: YouTube
        - value: podcast
          label: Podcast
        - value: other
          label: Outro
    - name: interests
      label: O que interessa a você?
      options:
        - value: Advanced AI Models
          label: Modelos avançados de IA
        - value: Mobile App Security
          label: Segurança de apps móveis
        - value: Cloud Security Testing
          label: Testes de segurança em nuvem
        - value: IoT Device Testing
          label: Testes de dispositivos IoT
        - value: Compliance Reporting
          label: Relatórios de conformidade
        - value: Team Collaboration
          label: Colaboração em equipe
        - value: API Integration
          label: Integração via API
        - value: Custom Dashboards
          label: Dashboards personalizados
  submit: Entrar na lista de espera
  submitting: Entrando na lista...
  success: Você está na lista!
  mailSubject: Lista de espera do app para desktop
  joined:
    heading: Você está na lista!
    text: Enviamos convites toda semana. Enquanto o seu não chega, você já pode usar o app web.
    action:
      label: Testar os recursos atuais
contact:
  fields:
    - name: name
      label: Nome
    - name: email
      label: E-mail
    - name: subject
      label: Assunto
      placeholder: Selecione um assunto...
      options:
        - value: general
          label: Dúvida geral
        - value: support
          label: Suporte técnico
        - value: sales
          label: Vendas
        - value: partnership
          label: Parceria
        - value: security
          label: Problema de segurança
        - value: other
          label: Outro
    - name: message
      label: Mensagem
  submit: Enviar mensagem
  submitting: Enviando...
  success: Mensagem enviada! Responderemos em breve.
  mailSubject: Mensagem enviada pelo site
subscribe:
  fields:
    - name: email
      label: E-mail
      placeholder: voce@empresa.com.br
  submit: Inscrever-se
  submitting: Inscrevendo...
  success: Obrigado por se inscrever.
  mailSubject: Inscrição no blog
landing:
  fields:
    - name: email
      label: E-mail corporativo
      placeholder: Seu e-mail corporativo...
  submit: Começar teste grátis
  submitting: Um momento...
  success: Abrindo o app.
  mailSubject: Solicitação de teste grátis
