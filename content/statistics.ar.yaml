- translatedFrom: ncqu22
  sample: true
- id: professionals
  label: من مختصي الأمن السيبراني
- id: vulnerabilities
  label: ثغرة مكتشفة
- id: uptime
  label: نسبة توافر الخدمة
- id: reduction
  label: انخفاض في الثغرات
- id: scan-time
  value: 6 دقائق
  label: لإجراء الفحص
- id: roi
  label: عائد على الاستثمار
- id: support
  label: دعم فني
- id: rating
  label: تقييم المستخدمين
- id: time-saved
  label: توفير في وقت الاختبار
- id: accuracy
  label: دقة الاكتشاف
- id: response
  value: أقل من ثانيتين
  label: لاستجابة الذكاء الاصطناعي
- id: enterprise-roi
  label: عائد للمؤسسات خلال 6 أشهر
- id: scale
  label: موظف في المؤسسات التي صُمّم لها
