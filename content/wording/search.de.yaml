translatedFrom: 1il48ut
sample: true
open: Suche
shortcut: Strg K
field: Website durchsuchen
close: Suche schließen
hint: Durchsuchen Sie Seiten, Beiträge, Leitfäden und die Dokumentation.
loading: Suche wird geladen …
failed: Die Suche konnte nicht geladen werden. Prüfen Sie Ihre Verbindung und versuchen Sie es erneut.
retry: Erneut versuchen
empty: Keine Treffer für „{query}“. Versuchen Sie es mit weniger oder anderen Begriffen.
one: 1 Treffer
many: "{count} Treffer"
best: Die besten {shown} von {count} Treffern
results: Suchergebnisse
planKeywords: Tarif, Preis, Preise, Kosten, Abo, Abonnement
