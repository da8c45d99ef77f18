translatedFrom: 1bggrns
sample: true
groups:
  - id: getting-started
    title: Primeiros passos
    description: Autorização, escopo e uma primeira avaliação que você consiga defender depois.
  - id: penetration-testing
    title: Pentest
    description: Metodologia para aplicações, redes e contas de nuvem, até o relatório.
  - id: red-team
    title: Operações de red team
    description: Como planejar e conduzir exercícios que fortalecem a defesa.
  - id: compliance
    title: Conformidade e frameworks
    description: O que os auditores esperam de um teste e como guardar as evidências.
