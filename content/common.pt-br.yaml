translatedFrom: 1tile9p
sample: true
country:
  indexTitle: Cibersegurança por país
  indexDescription: As ameaças, as leis e os reguladores que orientam os testes de segurança em cada país que atendemos.
  closing:
    - type: cta
      translates: Test it on your own scope
      heading: Teste no seu próprio escopo
      text: "{{plans.trial.days}} dias e {{plans.trial.tokens}} tokens, sem fidelidade."
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: Teste grátis por {{plans.trial.days}} dias
        - translates: Schedule Enterprise Demo
          label: Agendar demo Enterprise
city:
  indexTitle: Cibersegurança por cidade
  indexDescription: Os setores, os polos e as regras que orientam os testes de segurança em cada cidade que atendemos.
  closing:
    - type: cta
      translates: See your exposure this week
      heading: Conheça sua exposição ainda esta semana
      text: Comece por um sistema seu e avalie os achados por conta própria.
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: Teste grátis por {{plans.trial.days}} dias
        - translates: Contact Sales
          label: Falar com vendas
industry:
  indexTitle: Cibersegurança por setor
  indexDescription: Como os testes de segurança mudam de um setor para outro e o que os auditores pedem em cada um.
  closing:
    - type: cta
      translates: Bring evidence to your next audit
      heading: Leve evidências à próxima auditoria
      text: Faça uma primeira avaliação durante o teste grátis ou converse com a gente.
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: Teste grátis por {{plans.trial.days}} dias
        - translates: Talk to Experts
          label: Falar com especialistas
