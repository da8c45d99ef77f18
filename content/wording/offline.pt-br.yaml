translatedFrom: 1wp9evd
sample: true
title: Você está sem conexão
text: Esta página não está salva no seu dispositivo. As que você já abriu continuam funcionando. Tente novamente quando a conexão voltar.
retry: Tentar novamente
