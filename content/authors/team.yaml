name: "{{site.name}} team"
bio: Posts under this name come from the team that builds {{site.name}}. They cover how to scope, run and report an authorised test, and where AI helps with that.
links:
  - { label: About us, href: /about/ }
