translatedFrom: 1lis9x5
sample: true
trial:
  fields:
    - name: name
      label: الاسم الكامل
    - name: email
      label: البريد الإلكتروني للعمل
    - name: company
      label: الشركة
    - name: role
      label: المسمى الوظيفي
      placeholder: اختر وظيفتك...
      options:
        - value: ciso
          label: رئيس أمن المعلومات (CISO)
        - value: security-engineer
          label: مهندس أمن سيبراني
        - value: penetration-tester
          label: مختبِر اختراق
        - value: it-manager
          label: مدير تقنية المعلومات
        - value: developer
          label: مطوّر
        - value: consultant
          label: استشاري
        - value: other
          label: غير ذلك
    - name: phone
      label: رقم الهاتف
    - name: employees
      label: عدد الموظفين
      placeholder: اختر العدد...
    - name: industry
      label: القطاع
      placeholder: اختر القطاع...
      options:
        - value: saas
          label: البرمجيات كخدمة (SaaS)
        - value: financial
          label: الخدمات المالية
        - value: healthcare
          label: الرعاية الصحية
        - value: construction
          label: الإنشاءات
        - value: manufacturing
          label: الصناعة
        - value: government
          label: القطاع الحكومي
        - value: education
          label: التعليم
        - value: other
          label: غير ذلك
    - name: useCase
      label: ما الذي تريد اختباره؟
  submit: ابدأ التجربة المجانية
  submitting: جارٍ تفعيل التجربة...
  success: شكرًا لك. ننقلك الآن إلى التطبيق لإكمال التسجيل.
  mailSubject: طلب تجربة مجانية
  consent:
    text: ببدء التجربة، فإنك توافق على {terms} و{privacy}.
    terms:
      label: شروط الخدمة
    privacy:
      label: سياسة الخصوصية
  consultation:
    text: هل تخطط لاستخدام أوسع؟
    label: اطلب استشارة للمؤسسات
    subject: طلب استشارة أمنية للمؤسسات
    body: |-
      تحية طيبة،

      نرغب في استشارة أمنية بشأن {{site.name}}.

      الشركة: {company}
      القطاع: {industry}
      عدد الموظفين: {employees}

      مع التحية،
      {name}
  activated:
    heading: تم تفعيل التجربة
    text: بدأت تجربتك لمدة {{plans.trial.days}} يومًا، ورصيدك {{plans.trial.tokens}} رمز.
    action:
      label: افتح {{site.name}}
waitlist:
  fields:
    - name: name
      label: الاسم الكامل
    - name: email
      label: البريد الإلكتروني
    - name: company
      label: الشركة
    - name: role
      label: الوظيفة
      placeholder: اختر وظيفتك...
      options:
        - value: ciso
          label: رئيس أمن المعلومات (CISO)
        - value: security-engineer
          label: مهندس أمن سيبراني
        - value: penetration-tester
          label: مختبِر اختراق
        - value: red-team
          label: عضو فريق أحمر
        - value: it-manager
          label: مدير تقنية المعلومات
        - value: developer
          label: مطوّر
        - value: consultant
          label: استشاري
        - value: researcher
          label: باحث
        - value: student
          label: طالب
        - value: other
          label: غير ذلك
    - name: location
      label: المنطقة
      placeholder: اختر المنطقة...
      options:
        - value: north-america
          label: أمريكا الشمالية
        - value: europe
          label: أوروبا
        - value: asia-pacific
          label: آسيا والمحيط الهادئ
        - value: latin-america
          label: أمريكا اللاتينية
        - value: middle-east-africa
          label: الشرق الأوسط وأفريقيا
    - name: referralSource
      label: كيف سمعت عنا؟
      placeholder: اختر إجابة...
      options:
        - value: search
          label: محرك بحث
        - value: social-media
          label: وسائل التواصل الاجتماعي
        - value: colleague
          label: زميل
        - value: conference
          label: مؤتمر
        - value: blog
          label: مدونة
        - value: youtube
          label: يوتيوب
        - value: podcast
          label: بودكاست
        - value: other
          label: غير ذلك
    - name: interests
      label: ما الذي يهمك؟
      options:
        - value: Advanced AI Models
          label: نماذج ذكاء اصطناعي متقدمة
        - value: Mobile App Security
          label: أمن تطبيقات الهاتف
        - value: Cloud Security Testing
          label: اختبار أمن السحابة
        - value: IoT Device Testing
          label: اختبار أجهزة إنترنت الأشياء
        - value: Compliance Reporting
          label: تقارير الامتثال
        - value: Team Collaboration
          label: التعاون بين أعضاء الفريق
        - value: API Integration
          label: التكامل عبر API
        - value: Custom Dashboards
          label: لوحات معلومات مخصصة
  submit: انضم إلى قائمة الانتظار
  submitting: جارٍ إضافتك إلى القائمة...
  success: أضفناك إلى القائمة
  mailSubject: قائمة انتظار تطبيق سطح المكتب
  joined:
    heading: أضفناك إلى القائمة
    text: نرسل الدعوات كل أسبوع. وإلى أن تصلك دعوتك، يمكنك استخدام تطبيق الويب.
    action:
      label: جرّب الميزات المتاحة الآن
contact:
  fields:
    - name: name
      label: الاسم
    - name: email
      label: البريد الإلكتروني
    - name: subject
      label: الموضوع
      placeholder: اختر الموضوع...
      options:
        - value: general
          label: استفسار عام
        - value: support
          label: الدعم الفني
        - value: sales
          label: المبيعات
        - value: partnership
          label: الشراكات
        - value: security
          label: مشكلة أمنية
        - value: other
          label: غير ذلك
    - name: message
      label: الرسالة
  submit: أرسل الرسالة
  submitting: جارٍ الإرسال...
  success: تم إرسال رسالتك، وسنرد عليك قريبًا.
  mailSubject: رسالة من الموقع
subscribe:
  fields:
    - name: email
      label: البريد الإلكتروني
      placeholder: you@company.com
  submit: اشترك
  submitting: جارٍ الاشتراك...
  success: شكرًا لاشتراكك.
  mailSubject: الاشتراك في المدونة
landing:
  fields:
    - name: email
      label: البريد الإلكتروني للعمل
      placeholder: بريدك الإلكتروني للعمل...
  submit: ابدأ التجربة المجانية
  submitting: لحظة من فضلك...
  success: ننقلك الآن إلى التطبيق.
  mailSubject: طلب تجربة مجانية
