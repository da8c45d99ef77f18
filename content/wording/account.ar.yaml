translatedFrom: e2n0ma
sample: true
loading: جارٍ التحميل...
offer: اشتراكك
included: ما تشمله تجربتك
terms: "{{plans.trial.days}} يومًا مجانًا، ثم الدفع شهريًا. يمكنك الإلغاء في أي وقت."
loginToStart: سجّل الدخول لبدء التجربة المجانية
preview: معاينة بحساب تجريبي
signedInAs: سجّلت الدخول باسم {name}
redirecting: جارٍ نقلك إلى منصة {{site.name}}...
stay: ابقَ في هذه الصفحة
checkoutUnavailable: الدفع غير متاح في هذه الصفحة حاليًا. يمكنك بدء تجربتك من التطبيق.
openApp: افتح التطبيق
planAccess: "باقة {plan} · المراحل: {stages}"
paid: تم الدفع بنجاح
paidPlan: الباقة
paidReference: الجلسة
settingUp: جارٍ إعداد حسابك...
close: إغلاق
