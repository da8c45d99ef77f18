import type { CmsConfig, CollectionFile, EntryCollection, Field } from '@sveltia/cms';
import { fixedKinds, pageKinds, type PageKind } from '../content/kinds';
import { EDITOR_PATH } from '../lib/staff';
import { isListFile, ITEMS, type FileType } from './file';
import { pageTypes, singleTypes } from './file-types';
import { fieldOf, fieldsOf, markdownControl } from './forms/fields';
import { inWords, labelOf } from './forms/labels';
import type { Setup } from './setup';

const icons: Partial<Record<PageKind, string>> = {
  page: 'web',
  post: 'edit_note',
  guide: 'menu_book',
  'case-study': 'work',
  resource: 'download',
  doc: 'help',
  legal: 'gavel',
  author: 'person',
  country: 'flag',
  city: 'location_city',
  industry: 'factory',
};

const body: Field = {
  name: 'body',
  label: 'Text',
  i18n: true,
  required: false,
  hint: 'Type Markdown, or press the button at the top right for a toolbar with formatting and pictures.',
  ...markdownControl,
};

function fieldsOfFile({ shape, syntax }: FileType, label: string, { choices }: Setup) {
  if (shape.type !== 'group' || isListFile(shape)) return [fieldOf(ITEMS, shape, choices, label)];
  const fields = fieldsOf(shape, choices);
  return syntax === 'markdown' ? fields.toSpliced(1, 0, body) : fields;
}

const besideTheFile = { media_folder: '', public_folder: '' };

/** Each folder of pages, under the name that `npm run check -- --as` has for its files. */
export function foldersOf({ collections }: Setup) {
  const all = [
    ...fixedKinds.map((kind) => {
      const { folder, plural } = pageKinds[kind];
      const label = plural ? inWords(plural) : `${labelOf(kind)}s`;
      return { name: kind as string, kind, folder, label };
    }),
    ...collections.map(({ slug, title }) => {
      return { name: slug, kind: 'item' as const, folder: slug, label: title };
    }),
  ];
  const rank = ({ kind }: (typeof all)[number]) =>
    ['page', 'post', 'article', 'item'].indexOf(kind) >>> 0;
  return all.sort((a, b) => rank(a) - rank(b));
}

function pageCollection(
  { name, kind, folder, label }: ReturnType<typeof foldersOf>[number],
  setup: Setup,
): EntryCollection {
  const type = pageTypes[kind];
  const has = (field: string) => field in pageKinds[kind].schema.shape;
  const prefix = setup.siteUrl ? new URL(setup.siteUrl).pathname.slice(0, -1) : '';
  const isMarkdown = type.syntax === 'markdown';
  const today = (field: Field) =>
    field.name === 'date' ? ({ ...field, default: '{{now}}' } as Field) : field;
  return {
    name,
    label,
    label_singular: kind === 'item' ? 'Page' : labelOf(kind),
    icon: icons[kind] ?? 'article',
    folder: `content/${folder}`,
    format: kind,
    i18n: setup.languages.length > 1,
    ...besideTheFile,
    identifier_field: kind === 'author' ? 'name' : 'title',
    nested: { depth: 20 },
    // A new post gets a folder, where its pictures then land.
    ...(isMarkdown && has('image') && { meta: { path: { index_file: 'index' } } }),
    ...(has('date') && {
      summary: '{{title}} · {{date}}',
      sortable_fields: {
        fields: ['date', 'title'],
        default: { field: 'date', direction: 'descending' },
      },
    }),
    // A new name is a new address, which takes `npm run move`.
    slug: { editable: false },
    preview_path: `${prefix}${EDITOR_PATH}?show=content/${folder}/{{dirname}}/{{filename}}.{{extension}}`,
    fields: fieldsOfFile(type, label, setup).map(today),
  };
}

export const inLanguage = (path: string, language?: string) =>
  language ? path.replace(/\.\w+$/, `.${language}$&`) : path;

export const pathOfSingle = (name: string, { singles }: Setup) =>
  singles[name] ?? `content/${name}.yaml`;

/** The collection that lists a file that exists once, and its name there. */
export const placeOfSingle = (name: string) =>
  (name.includes('/') ? name : `settings/${name}`).split('/') as [string, string];

function singleFilesIn(collection: string, setup: Setup) {
  return Object.entries(singleTypes).flatMap(([single, type]): CollectionFile | [] => {
    const [within, name] = placeOfSingle(single);
    if (within !== collection) return [];
    const label = labelOf(name);
    const fields = fieldsOfFile(type, label, setup);
    const i18n = setup.languages.length > 1 && single !== 'redirects';
    const file = inLanguage(pathOfSingle(single, setup), i18n ? '{{locale}}' : undefined);
    return { name, label, file, i18n, format: `file:${single}`, fields, ...besideTheFile };
  });
}

/** Sveltia's whole configuration. Each `format` is one that `main.ts` registers. */
export function configure(setup: Setup): CmsConfig {
  const { name, repository, languages } = setup;
  const i18n = languages.length > 1;
  return {
    load_config_file: false,
    app_title: `${name} editor`,
    backend: {
      name: 'github',
      repo: repository ?? `local/${setup.folder}`,
      // Sveltia asks whether GitHub is up, unless it is told of another server.
      api_root: repository ? undefined : 'https://localhost',
      auth_methods: ['token'],
      squash_merges: true,
    },
    publish_mode: repository ? 'editorial_workflow' : 'simple',
    site_url: setup.siteUrl,
    media_folder: 'static',
    public_folder: '/',
    media_libraries: { all: { slugify_filename: true }, stock_assets: false },
    slug: { encoding: 'unicode', clean_accents: true, maxlength: 60 },
    editor: { preview: false },
    ...(i18n && {
      i18n: {
        structure: 'multiple_files',
        locales: [...languages],
        initial_locales: 'default',
        omit_default_locale_from_file_path: true,
      },
    }),
    collections: [
      ...foldersOf(setup).map((folder) => pageCollection(folder, setup)),
      { divider: true },
      {
        name: 'settings',
        label: 'Site',
        icon: 'tune',
        i18n,
        files: singleFilesIn('settings', setup),
      },
      {
        name: 'wording',
        label: 'Labels',
        icon: 'label',
        i18n,
        files: singleFilesIn('wording', setup),
      },
    ],
  };
}
