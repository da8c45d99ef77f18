// The parts of Gatsby's webpack configuration that we change.

interface Loader {
  loader?: string;
  options?: {
    target?: string[];
    limit?: number | false;
    modules?: false | { localIdentName?: string };
  };
}

interface Rule {
  test?: RegExp;
  include?: (file: string) => boolean;
  exclude?: (file: string) => boolean;
  oneOf?: Rule[];
  use?: Loader[];
}

interface PluginOptions {
  filename?: string;
  chunkFilename?: string;
  ignoreOrder?: boolean;
}

export interface Config {
  cache?: false | { version?: string; buildDependencies?: Record<string, string[]> };
  devtool?: string | false;
  module: { rules: Rule[] };
  optimization: { minimizer?: object[] };
  output: PluginOptions;
  plugins: { options?: PluginOptions }[];
}

export interface Compilation {
  hash?: string;
  assets: Record<string, unknown>;
  buildDependencies: { clear(): void };
}

export interface Compiler {
  hooks: { emit: { tap(name: string, listener: (compilation: Compilation) => void): void } };
}

export const rulesOf = (config: Config) =>
  config.module.rules.flatMap((rule) => rule.oneOf ?? [rule]);
export const loadersOf = ({ use }: Rule) => (Array.isArray(use) ? use : []);
