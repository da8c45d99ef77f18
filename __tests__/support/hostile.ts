/** A post whose words would break any output that failed to escape them. */
export const hostile = {
  title: `</script><b>"Zq" & 'R&amp;D' ]]> ]]> $& اختبار الاختراق 🚀`,
  excerpt: '<!-- <script> is text here, and so are "quotes" & ampersands.',
  path: '/blog/اختبار-zq/',
};
