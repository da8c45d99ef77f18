- translatedFrom: ncqu22
  sample: true
- id: professionals
  label: profissionais de segurança
- id: vulnerabilities
  label: vulnerabilidades encontradas
- id: uptime
  value: 98,5%
  label: de disponibilidade
- id: reduction
  label: menos vulnerabilidades
- id: scan-time
  value: 6 minutos
  label: para executar um scan
- id: roi
  label: de retorno sobre o investimento
- id: support
  label: suporte
- id: rating
  value: 4,5/5
  label: na avaliação dos usuários
- id: time-saved
  label: de economia no tempo de teste
- id: accuracy
  value: 96,5%
  label: de precisão na detecção
- id: response
  value: <2 segundos
  label: para a IA responder
- id: enterprise-roi
  label: de retorno em 6 meses para grandes empresas
- id: scale
  value: 10.000+
  label: funcionários nas organizações para as quais foi projetado
