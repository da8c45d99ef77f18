translatedFrom: zmv9kz
sample: true
categories:
  - slug: ai-hacking
    name: Hacking com IA
    description: Onde os modelos de linguagem ajudam quem testa, onde enganam e o que fazem com os seus dados.
  - slug: penetration-testing
    name: Pentest
    description: Como definir o escopo de um teste, avaliar os achados e garantir a correção das falhas.
  - slug: red-team
    name: Red Team
    description: Como planejar e conduzir exercícios que mostram se a defesa detecta e responde bem.
  - slug: compliance
    name: Conformidade
    description: O que auditores, reguladores e clientes exigem dos testes, e as evidências que atendem a eles.
  - slug: tutorials
    name: Tutoriais
    description: Métodos para seguir passo a passo, em sistemas que você tem autorização para testar.
  - slug: industry
    name: Mercado
    description: Como os testes de segurança são comprados, vendidos e avaliados.
defaultAuthor: Equipe {{site.name}}
