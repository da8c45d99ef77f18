translatedFrom: orz97k
sample: true
title: ابدأ تجربتك المجانية
description: جرّب {{site.name}} لمدة {{plans.trial.days}} يومًا برصيد {{plans.trial.tokens}} رمز. لا يلزمك عقد، ويمكنك الإلغاء في أي وقت.
keywords:
  - تجربة مجانية لاختبار الاختراق
  - تجربة أداة أمن سيبراني بالذكاء الاصطناعي
  - إنشاء حساب
  - التسجيل
sections:
  - type: form
    translates: Tell us about your work
    heading: أخبرنا عن عملك
    text: بعد التجربة، تُحتسب رسوم باقة {{plans.light.name}} شهريًا. وسنرسل إليك تذكيرًا قبل ذلك.
    actions:
      - translates: See all that the trial includes
        label: اطّلع على كل ما تشمله التجربة
  - type: steps
    translates: What happens next
    heading: الخطوات التالية
    items:
      - translates: Open your account
        label: اليوم
        title: افتح حسابك
        text: ينقلك هذا النموذج إلى التطبيق، فتسجّل الدخول وتبدأ.
      - translates: Test one system
        label: الأسبوع الأول
        title: اختبر نظامًا واحدًا
        text: اختر نظامًا تملكه وتعرفه جيدًا، لتتمكن من الحكم على النتائج.
      - translates: Stay or cancel
        label: اليوم {{plans.trial.days}}
        title: استمر أو ألغِ الاشتراك
        text: استمر مقابل {{plans.light.price}} شهريًا، أو اختر باقة أكبر، أو ألغِ اشتراكك.
