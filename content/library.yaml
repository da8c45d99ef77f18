groups:
  - id: getting-started
    title: Getting Started
    description: Permission, scope and a first assessment that you can defend afterwards.
    icon: rocket
  - id: penetration-testing
    title: Penetration Testing
    description: Method for applications, networks and cloud accounts, through to the report.
    icon: crosshair
  - id: red-team
    title: Red Team Operations
    description: Planning and running exercises that leave the defenders better off.
    icon: radar
  - id: compliance
    title: Compliance & Frameworks
    description: What auditors expect of a test, and how to keep the evidence.
    icon: scale
