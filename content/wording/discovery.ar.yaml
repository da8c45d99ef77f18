translatedFrom: c0fq06
sample: true
feed: مدونة {{site.name}}
cliGuide: دليل أداة سطر الأوامر من {{site.name}}
cliGuideSource: أحدث إصدار من هذا الدليل
trialOffer: تجربة مجانية لمدة {{plans.trial.days}} يومًا
kinds:
  page: صفحة
  place: حسب الموقع
  industry: القطاع
  post: المدونة
  guide: دليل إرشادي
  case-study: دراسة حالة
  resource: مورد
  doc: الوثائق
  legal: وثيقة قانونية
  author: كاتب
