template: dashboard
title: Dashboard
description: Your scans and findings in {{site.name}}.
noindex: true
