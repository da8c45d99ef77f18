translatedFrom: 1hq47yl
sample: true
title: Vous êtes hors ligne
text: Cette page n’est pas enregistrée sur votre appareil. Les pages déjà consultées restent accessibles, et celle-ci se chargera au retour de la connexion.
retry: Réessayer
