translatedFrom: vzwqwx
sample: true
title: تواصل معنا
description: تواصل مع {{site.name}} للحصول على الدعم الفني، أو للتحدث إلى مبيعات المؤسسات، أو للإبلاغ عن مشكلة أمنية.
keywords:
  - اتصل بنا
  - الدعم الفني
  - مبيعات المؤسسات
  - الإبلاغ عن ثغرة
sections:
  - type: form
    id: message
    heading: أرسل رسالة
    text: أخبرنا بما تحاول فعله وأين تتعثر. يُرجى عدم إرسال كلمات المرور أو المفاتيح أو نتائج الفحص.
    actions:
      - translates: Browse the documentation
        label: تصفح الوثائق
  - type: cards
    translates: Or write to us directly
    heading: أو راسلنا مباشرة
    items:
      - translates: Support
        title: الدعم
        text: مساعدة بشأن حسابك أو التطبيق أو أداة سطر الأوامر.
      - translates: Enterprise sales
        title: مبيعات المؤسسات
        text: العروض التوضيحية وخيارات التشغيل على خوادمك والتكاملات المخصصة.
      - translates: Security issues
        title: المشكلات الأمنية
        text: ثغرة في منتجنا أو في هذا الموقع.
  - type: team
    translates: Our team
    heading: فريقنا
    members:
      - translates: Founder
        role: المؤسس
        bio: يقود تطوير المنتج، ويجيب عن الأسئلة المتعلقة بمستقبله.
    more: سنعرّفك ببقية الفريق قريبًا.
  - type: cta
    translates: Headquarters
    heading: المقر الرئيسي
    text: البريد الإلكتروني أسرع وسيلة للوصول إلينا أينما كنت. وإن رغبت في لقائنا، فراسلنا أولًا لنرتب موعدًا.
    actions:
      - translates: Contact Sales
        label: تواصل مع المبيعات
