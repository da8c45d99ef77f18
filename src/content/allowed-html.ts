/**
 * The tags that editors may write in Markdown. The build removes others, and the check says so.
 * `<source>` is left out because it would fetch a picture that the check has not seen.
 */
export const allowedTags = `
  a abbr b blockquote br caption code dd del details div dl dt em figcaption figure
  h1 h2 h3 h4 h5 h6 hr i img input ins kbd li mark ol p picture pre q rp rt ruby s samp section
  span strike strong sub summary sup table tbody td tfoot th thead tr tt ul var`
  .trim()
  .split(/\s+/);
