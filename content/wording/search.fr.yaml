translatedFrom: 1il48ut
sample: true
open: Recherche
shortcut: Ctrl K
field: Rechercher sur le site
close: Fermer la recherche
hint: Recherchez dans les pages, les articles, les guides et la documentation.
loading: Chargement de la recherche…
failed: Impossible de charger la recherche. Vérifiez votre connexion, puis réessayez.
retry: Réessayer
empty: Aucun résultat pour « {query} ». Essayez avec moins de mots ou d’autres termes.
one: 1 résultat
many: "{count} résultats"
best: Les {shown} meilleurs résultats sur {count}
results: Résultats de la recherche
planKeywords: offre, prix, tarif, tarifs, coût, abonnement
