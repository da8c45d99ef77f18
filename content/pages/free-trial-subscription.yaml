template: subscription
title: Start your {{plans.light.name}} subscription
description: Try {{site.name}} {{plans.light.name}} free for {{plans.trial.days}} days, then pay {{plans.light.price}} a month. No contract, and you can cancel at any time.
