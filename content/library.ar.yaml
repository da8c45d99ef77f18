translatedFrom: 1bggrns
sample: true
groups:
  - id: getting-started
    title: الخطوات الأولى
    description: التصريح والنطاق وتقييم أول يمكنك الدفاع عنه لاحقًا.
  - id: penetration-testing
    title: اختبار الاختراق
    description: منهجية اختبار التطبيقات والشبكات والحسابات السحابية، وصولًا إلى التقرير.
  - id: red-team
    title: عمليات الفريق الأحمر
    description: تخطيط وتنفيذ تمارين يخرج منها فريق الدفاع أقوى.
  - id: compliance
    title: الامتثال والأطر التنظيمية
    description: ما يتوقعه المدققون من الاختبار، وكيف تحفظ الأدلة.
