translatedFrom: 1tile9p
sample: true
country:
  indexTitle: الأمن السيبراني حسب الدولة
  indexDescription: التهديدات والقوانين والجهات التنظيمية التي تحدد ملامح الاختبارات الأمنية في كل دولة نغطيها.
  closing:
    - type: cta
      translates: Test it on your own scope
      heading: جرّبه على أنظمتك
      text: "{{plans.trial.days}} يومًا و{{plans.trial.tokens}} رمز، دون عقد."
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: جرّبه مجانًا لمدة {{plans.trial.days}} يومًا
        - translates: Schedule Enterprise Demo
          label: احجز عرضًا للمؤسسات
city:
  indexTitle: الأمن السيبراني حسب المدينة
  indexDescription: القطاعات ومناطق الأعمال واللوائح التي تحدد ملامح الاختبارات الأمنية في كل مدينة نغطيها.
  closing:
    - type: cta
      translates: See your exposure this week
      heading: اعرف مواطن ضعفك هذا الأسبوع
      text: ابدأ بنظام واحد تملكه، واحكم على النتائج بنفسك.
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: جرّبه مجانًا لمدة {{plans.trial.days}} يومًا
        - translates: Contact Sales
          label: تواصل مع المبيعات
industry:
  indexTitle: الأمن السيبراني حسب القطاع
  indexDescription: كيف تختلف الاختبارات الأمنية من قطاع إلى آخر، وما يطلبه المدققون في كل قطاع.
  closing:
    - type: cta
      translates: Bring evidence to your next audit
      heading: ادخل التدقيق المقبل ومعك الأدلة
      text: أجرِ تقييمك الأول خلال الفترة التجريبية، أو ناقشه معنا.
      actions:
        - translates: Start {{plans.trial.days}}-Day FREE Trial
          label: جرّبه مجانًا لمدة {{plans.trial.days}} يومًا
        - translates: Talk to Experts
          label: تحدث إلى خبرائنا
