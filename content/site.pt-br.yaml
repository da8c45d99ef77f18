translatedFrom: 1trpbrq
sample: true
tagline: Assistente de IA para hacking ético e cibersegurança
description: Um assistente de IA para pentests autorizados, operações de red team e defesa.
keywords:
  - hacking com ia
  - pentest com ia
  - ia para cibersegurança
  - red team com ia
  - red team
  - cibersegurança
mail:
  demo:
    subject: Solicitação de demonstração do Enterprise
    body: |-
      Olá,

      Gostaríamos de uma demonstração do {{site.name}} Enterprise.

      Empresa:
      Tamanho da equipe de segurança:
      O que queremos testar:
      Melhores horários para nós:
  consultation:
    subject: Solicitação de consultoria de segurança
  houston:
    subject: Solicitação de consultoria de cibersegurança em Houston
    body: |-
      Olá, equipe de Houston,

      Gostaria de saber mais sobre:

      - Suporte local em Houston
      - Requisitos de conformidade do Texas
      - Consultoria presencial
      - Preços

      Empresa:
      Telefone:
