// The parts of Gatsby's webpack configuration that we change.

interface Loader {
  loader?: string;
  options?: {
    loader?: string;
    limit?: number | false;
    modules?: false | { localIdentName?: string };
  };
}

interface Rule {
  test?: RegExp;
  include?: (file: string) => boolean;
  exclude?: (file: string) => boolean;
  type?: string;
  oneOf?: Rule[];
  use?: Loader[] | (() => Loader[]);
}

interface PluginOptions {
  filename?: string;
  chunkFilename?: string;
  ignoreOrder?: boolean;
}

export interface Compiler {
  hooks: {
    emit: {
      tap(name: string, listener: (compilation: { assets: object; hash: string }) => void): void;
    };
  };
}

export interface Config {
  cache?: { buildDependencies: Record<string, string[]> };
  devtool?: string | false;
  target?: string[];
  module: { rules: Rule[] };
  optimization: { minimizer?: object[]; splitChunks: { cacheGroups: Record<string, unknown> } };
  output: PluginOptions & { uniqueName?: string };
  plugins: { options?: PluginOptions; definitions?: Record<string, unknown> }[];
  resolve: { alias: Record<string, string> };
}

/** A later Gatsby may arrange its settings otherwise, and a change that silently missed would cost bytes or time. */
export function some<Part>(parts: Part[], what: string) {
  if (parts.length > 0) return parts;
  throw new Error(`Gatsby's webpack configuration has no ${what}. See src/graph/webpack/.`);
}

export const rulesFor = ({ module }: Config, file: string) =>
  some(
    module.rules.flatMap((rule) => rule.oneOf ?? [rule]).filter(({ test }) => test?.test(file)),
    `rule for ${file}`,
  );
export const loadersOf = ({ use }: Rule) => (Array.isArray(use) ? use : []);
