import type { CreateWebpackConfigArgs } from 'gatsby';

interface Rule {
  test?: RegExp;
  oneOf?: Rule[];
  use?: {
    loader?: string;
    options?: { limit?: number | false; modules?: false | { localIdentName?: string } };
  }[];
}

interface FileNames {
  filename?: string;
  chunkFilename?: string;
}

interface Config {
  devtool?: string | false;
  module: { rules: Rule[] };
  output: FileNames;
  plugins: { options?: FileNames }[];
}

/** Hosts cache by folder, so scripts and styles join the other hashed files in `static/`. */
function moveToStatic({ output, plugins }: Config) {
  for (const names of [output, ...plugins.flatMap(({ options }) => options ?? [])]) {
    for (const key of ['filename', 'chunkFilename'] as const)
      if (String(names[key]).includes('[contenthash]')) names[key] = `static/${names[key]}`;
  }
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
  if (stage === 'build-javascript') moveToStatic(config);
  actions.replaceWebpackConfig(config);
}
