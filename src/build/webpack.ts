import type { CreateWebpackConfigArgs } from 'gatsby';

interface Rule {
  test?: RegExp;
  oneOf?: Rule[];
  use?: {
    loader?: string;
    options?: { limit?: number | false; modules?: false | { localIdentName?: string } };
  }[];
}

interface Config {
  devtool?: string | false;
  module: { rules: Rule[] };
}

export function onCreateWebpackConfig({ stage, getConfig, actions }: CreateWebpackConfigArgs) {
  const config = getConfig() as Config;
  const production = stage.startsWith('build');

  for (const rule of config.module.rules.flatMap((entry) => entry.oneOf ?? [entry])) {
    for (const { options } of Array.isArray(rule.use) ? rule.use : []) {
      // Gatsby would inline a small font in the CSS of every page, where it cannot be preloaded or cached.
      if (options?.limit && rule.test?.test('.woff2')) options.limit = false;
      // Class names stand in the HTML, the CSS and the JavaScript of every page.
      if (production && options?.modules && options.modules.localIdentName)
        options.modules.localIdentName = '[hash:base64:5]';
    }
  }

  // Source maps would be most of public/, and would publish the source.
  if (production) config.devtool = false;
  actions.replaceWebpackConfig(config);
}
