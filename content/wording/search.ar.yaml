translatedFrom: 1il48ut
sample: true
open: بحث
shortcut: Ctrl K
field: ابحث في الموقع
close: إغلاق البحث
hint: ابحث في الصفحات والمقالات والأدلة والوثائق.
loading: جارٍ تحميل البحث...
failed: تعذّر تحميل البحث. تحقق من اتصالك وأعد المحاولة.
retry: أعد المحاولة
empty: لا نتائج لعبارة «{query}». جرّب كلمات أقل أو كلمات أخرى.
one: نتيجة واحدة
many: "{count, plural, zero {لا نتائج} one {نتيجة واحدة} two {نتيجتان} few {# نتائج} many {# نتيجة} other {# نتيجة}}"
best: أفضل {shown} من أصل {count, plural, zero {# نتيجة} one {نتيجة واحدة} two {نتيجتين} few {# نتائج} many {# نتيجة} other {# نتيجة}}
results: نتائج البحث
planKeywords: باقة, باقات, خطة, سعر, أسعار, تكلفة, اشتراك
