translatedFrom: e2n0ma
sample: true
loading: Wird geladen …
offer: Ihr Abonnement
included: In Ihrer Testphase enthalten
terms: "{{plans.trial.days}} Tage kostenlos, danach monatliche Abrechnung. Jederzeit kündbar."
loginToStart: Anmelden und kostenlos testen
preview: Vorschau mit Demokonto
signedInAs: Angemeldet als {name}
redirecting: Weiterleitung zur {{site.name}}-Plattform …
stay: Auf dieser Seite bleiben
checkoutUnavailable: Die Bestellung ist auf dieser Seite derzeit nicht möglich. Sie können Ihre Testphase in der App starten.
openApp: App öffnen
planAccess: "Tarif {plan} · Stufen: {stages}"
paid: Zahlung erfolgreich
paidPlan: Tarif
paidReference: Vorgang
settingUp: Ihr Konto wird eingerichtet …
close: Schließen
