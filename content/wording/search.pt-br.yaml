translatedFrom: 1il48ut
sample: true
open: Buscar
shortcut: Ctrl K
field: Buscar no site
close: Fechar a busca
hint: Busque páginas, artigos, guias e documentação.
loading: Carregando a busca...
failed: Não foi possível carregar a busca. Verifique sua conexão e tente novamente.
retry: Tentar novamente
empty: Nenhum resultado para “{query}”. Tente usar menos palavras ou outros termos.
one: 1 resultado
many: "{count, plural, one {# resultado} other {# resultados}}"
best: Os {shown} melhores de {count} resultados
results: Resultados da busca
planKeywords: plano, preço, preços, valor, custo, assinatura
