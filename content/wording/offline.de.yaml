translatedFrom: 1wp9evd
sample: true
title: Sie sind offline
text: Diese Seite ist nicht auf Ihrem Gerät gespeichert. Bereits geöffnete Seiten funktionieren weiterhin. Versuchen Sie es erneut, sobald Sie wieder verbunden sind.
retry: Erneut versuchen
