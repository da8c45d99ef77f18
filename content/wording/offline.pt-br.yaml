translatedFrom: 1hq47yl
sample: true
title: Você está sem conexão
text: Esta página não está salva no seu dispositivo. As que você já abriu continuam funcionando, e esta será carregada quando a conexão voltar.
retry: Tentar novamente
