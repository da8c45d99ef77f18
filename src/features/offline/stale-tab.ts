const FRESH_FOR = 5 * 60_000;

/**
 * Gatsby keeps each page that it has loaded for as long as the tab is open, and notices only a
 * release that changes code. So in an older tab, a link to another page loads it afresh.
 */
export function refreshStaleTab() {
  const opened = Date.now();
  addEventListener(
    'click',
    ({ target }) => {
      const link = (target as Element).closest?.('a');
      // Gatsby's router leaves a navigation to the browser while this flag is set.
      (window as { ___swUpdated?: boolean }).___swUpdated =
        !!link && link.pathname !== location.pathname && Date.now() - opened > FRESH_FOR;
    },
    true,
  );
}
