/** Where the elements of a parsed page lead on its own site, as paths and the ids there. */
export const localLinks = (page, site, path, selector = 'a[href]') =>
  [...page.querySelectorAll(selector)]
    .map(
      (element) =>
        new URL(element.getAttribute('href') ?? element.getAttribute('src'), site.url + path),
    )
    .filter((url) => url.href.startsWith(`${site.url}/`))
    .map((url) => ({
      path: decodeURI(url.href.slice(site.url.length).replace(/[?#].*/, '')),
      id: decodeURI(url.hash.slice(1)),
    }));
