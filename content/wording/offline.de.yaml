translatedFrom: 1hq47yl
sample: true
title: Sie sind offline
text: Diese Seite ist nicht auf Ihrem Gerät gespeichert. Bereits geöffnete Seiten funktionieren weiterhin. Diese wird geladen, sobald Sie wieder verbunden sind.
retry: Erneut versuchen
