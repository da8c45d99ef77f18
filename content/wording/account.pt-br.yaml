translatedFrom: e2n0ma
sample: true
loading: Carregando...
offer: Sua assinatura
included: Incluído no seu teste
terms: "{{plans.trial.days}} dias grátis; depois, cobrança mensal. Cancele quando quiser."
loginToStart: Entrar para começar o teste grátis
preview: Ver como usuário de demonstração
signedInAs: Você entrou como {name}
redirecting: Redirecionando para a plataforma {{site.name}}...
stay: Ficar nesta página
checkoutUnavailable: O pagamento não está disponível nesta página no momento. Você pode começar o teste no app.
openApp: Abrir o app
planAccess: "Plano {plan} · Estágios: {stages}"
paid: Pagamento confirmado!
paidPlan: Plano
paidReference: Sessão
settingUp: Configurando sua conta...
close: Fechar
