- from: /work-in-progress/
  to: /

# An entry with a title is a page of its own: it shows a spinner, then opens the app.
- from: /billing/
  to: "{{site.loginUrl}}"
  title: Billing
  description: Manage your plan and invoices in the {{site.name}} app.
- from: /light-billing/
  to: "{{site.loginUrl}}"
  title: Light plan billing
  description: Manage your Light subscription in the {{site.name}} app.
- from: /login/
  to: "{{site.loginUrl}}"
  title: Login
  description: Sign in to the {{site.name}} app.
- from: /chat/
  to: "{{site.appUrl}}/chat"
  title: AI chat
  description: Ask the {{site.name}} assistant about a target, a finding or a fix.
- from: /pentest/
  to: "{{site.appUrl}}/pentest"
  title: Penetration testing tools
  description: Run an authorised penetration test in the {{site.name}} app.
- from: /recon-tools/
  to: "{{site.appUrl}}/recon-tools"
  title: Reconnaissance tools
  description: Map what your organisation exposes, with network scanning and OSINT.
- from: /blue-team-scanner/
  to: "{{site.appUrl}}/blue-team-scanner"
  title: Blue team scanner
  description: Monitor your own systems from the defender's side.
- from: /ioc-scanner/
  to: "{{site.appUrl}}/ioc-scanner"
  title: IOC scanner
  description: Check indicators of compromise against threat intelligence.
- from: /red-team/
  to: "{{site.appUrl}}/red-team"
  title: Red team operations
  description: Plan and run an authorised red team exercise.
- from: /mobile-chat/
  to: "{{site.appUrl}}/mobile-chat"
  title: Mobile chat
  description: The {{site.name}} assistant, on your phone.
