import type { Diagnostic } from '../../content/model';
import { splitFrontMatter } from '../../content/read/front-matter';
import { lineStartsOf, Source } from '../../content/read/source';
import type { Node } from '../../content/read/tree';
import { parseYaml } from '../../content/read/yaml';
import type { FileType } from '../file';
import { labelOf } from './labels';

function wayTo(offset: number, node?: Node): string[] {
  if (!node || node.offset >= offset) return [];
  if (node.type === 'list') {
    const index = node.items.findLastIndex((item) => item.offset <= offset);
    return [String(index + 1), ...wayTo(offset, node.items[index])];
  }
  const pair = node.type === 'map' && node.pairs.findLast((one) => one.offset <= offset);
  return pair ? [labelOf(pair.key), ...wayTo(offset, pair.value)] : [];
}

/** Where a problem is in the form, such as "Sections › 3 › Heading", since a form has no lines. */
export function placeInForm({ line, column }: Diagnostic, text: string, { syntax }: FileType) {
  const source = new Source('', text, []);
  const offset = (lineStartsOf(text)[line - 1] ?? 0) + column - 1;
  const matter = syntax === 'markdown' ? splitFrontMatter(source) : undefined;
  if (matter && offset >= matter.bodyStart) return 'Text';
  return wayTo(offset, parseYaml(source, matter?.start, matter?.end)).join(' › ');
}
