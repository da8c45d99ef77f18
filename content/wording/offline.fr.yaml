translatedFrom: 1wp9evd
sample: true
title: Vous êtes hors ligne
text: Cette page n’est pas enregistrée sur votre appareil. Les pages déjà consultées restent accessibles. Réessayez au retour de la connexion.
retry: Réessayer
