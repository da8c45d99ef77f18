export const hydrated = (page) =>
  page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
