translatedFrom: orz97k
sample: true
title: Comece seu teste grátis
description: Experimente o {{site.name}} por {{plans.trial.days}} dias, com {{plans.trial.tokens}} tokens. Não há fidelidade, e você pode cancelar quando quiser.
keywords:
  - ferramenta de pentest teste grátis
  - segurança com IA teste grátis
  - criar conta
  - cadastro
sections:
  - type: form
    translates: Tell us about your work
    heading: Conte sobre o seu trabalho
    text: Após o teste, o plano {{plans.light.name}} é cobrado mensalmente. Enviamos um lembrete antes disso.
    actions:
      - translates: See all that the trial includes
        label: Ver tudo o que o teste inclui
  - type: steps
    translates: What happens next
    heading: O que acontece depois
    items:
      - translates: Open your account
        label: Hoje
        title: Abra sua conta
        text: Este formulário leva você ao app, onde é só entrar e começar.
      - translates: Test one system
        label: Primeira semana
        title: Teste um sistema
        text: Escolha um que seja seu e que você conheça bem, para poder avaliar os achados.
      - translates: Stay or cancel
        label: Dia {{plans.trial.days}}
        title: Continue ou cancele
        text: Continue por {{plans.light.price}} ao mês, escolha um plano maior ou cancele.
