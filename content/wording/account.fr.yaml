translatedFrom: e2n0ma
sample: true
loading: Chargement…
offer: Votre abonnement
included: Inclus dans votre essai
terms: "{{plans.trial.days}} jours gratuits, puis facturation mensuelle. Résiliable à tout moment."
loginToStart: Se connecter pour commencer l’essai
preview: Aperçu avec un compte de démonstration
signedInAs: Session ouverte en tant que {name}
redirecting: Redirection vers la plateforme {{site.name}}…
stay: Rester sur cette page
checkoutUnavailable: Le paiement est indisponible sur cette page pour le moment. Vous pouvez commencer votre essai dans l’application.
openApp: Ouvrir l’application
planAccess: "Offre {plan} · Niveaux : {stages}"
paid: Paiement effectué
paidPlan: Offre
paidReference: Session
settingUp: Configuration de votre compte…
close: Fermer
