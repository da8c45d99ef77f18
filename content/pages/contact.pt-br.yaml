translatedFrom: vzwqwx
sample: true
title: Fale conosco
description: Fale com a equipe do {{site.name}} para obter suporte, tratar de vendas corporativas ou relatar um problema de segurança.
keywords:
  - contato
  - suporte
  - vendas corporativas
  - reportar vulnerabilidade
sections:
  - type: form
    id: message
    heading: Envie uma mensagem
    text: Conte o que você está tentando fazer e onde trava. Não inclua senhas, chaves nem resultados de scans.
    actions:
      - translates: Browse the documentation
        label: Consultar a documentação
  - type: cards
    translates: Or write to us directly
    heading: Ou escreva direto para nós
    items:
      - translates: Support
        title: Suporte
        text: Ajuda com a conta, o app ou a ferramenta de linha de comando.
      - translates: Enterprise sales
        title: Vendas corporativas
        text: Demonstrações, opções on-premises e integrações sob medida.
      - translates: Security issues
        title: Problemas de segurança
        text: Uma vulnerabilidade no nosso produto ou neste site.
  - type: team
    translates: Our team
    heading: Nossa equipe
    members:
      - translates: Founder
        role: Fundador
        bio: Lidera o produto e responde a perguntas sobre os próximos passos dele.
    more: Em breve, mais integrantes da equipe.
  - type: cta
    translates: Headquarters
    heading: Sede
    text: O e-mail é o jeito mais rápido de falar conosco, de qualquer lugar. Para uma reunião presencial, escreva antes e nós agendamos.
    actions:
      - translates: Contact Sales
        label: Falar com vendas
