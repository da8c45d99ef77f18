translatedFrom: zmv9kz
sample: true
categories:
  - slug: ai-hacking
    name: الاختراق بالذكاء الاصطناعي
    description: أين تفيد النماذج اللغوية المختبِر، وأين تضلّله، وماذا تفعل ببياناتك.
  - slug: penetration-testing
    name: اختبار الاختراق
    description: كيف تحدد نطاق الاختبار، وتقيّم نتائجه، وتضمن معالجة الثغرات.
  - slug: red-team
    name: الفريق الأحمر
    description: تخطيط التمارين التي تكشف قدرة المدافعين على الرصد والاستجابة، وتنفيذها.
  - slug: compliance
    name: الامتثال
    description: ما يطلبه المدققون والجهات التنظيمية والعملاء من الاختبارات، والأدلة التي تلبّي طلبهم.
  - slug: tutorials
    name: شروحات
    description: أساليب تتبعها خطوة بخطوة على أنظمة مصرّح لك باختبارها.
  - slug: industry
    name: أخبار القطاع
    description: كيف تُشترى اختبارات الأمن وتُباع وتُقيَّم.
defaultAuthor: فريق {{site.name}}
