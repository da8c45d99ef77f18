import type { Element, Nodes } from 'hast';

const rightToLeft = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const blocks = /^(p|h\d|[uod]l|li|d[dt]|blockquote|table|t[dh]|details|summary|figcaption|div)$/;

function proseOf(node: Nodes): string {
  if (node.type === 'element' && node.tagName === 'code') return '';
  if ('children' in node) return node.children.map(proseOf).join(' ');
  return node.type === 'text' ? node.value : '';
}

/** A browser's `auto` goes by the first letter alone, which is often that of a product's name. */
function directionOf(element: Element) {
  const words = proseOf(element)
    .replace(/\[!\w+\]/, '')
    .match(/\p{L}[\p{L}\p{M}]*/gu);
  if (!words) return undefined;
  const share = words.filter((word) => rightToLeft.test(word)).length / words.length;
  return share >= 0.5 || rightToLeft.test(words[0]) ? 'rtl' : 'ltr';
}

function mark(parent: Nodes) {
  for (const node of 'children' in parent ? parent.children : []) {
    if (node.type !== 'element' || node.properties.dir) continue;
    if (blocks.test(node.tagName)) node.properties.dir = directionOf(node);
    if (node.tagName === 'code') node.properties.dir = 'ltr';
    mark(node);
  }
}

/** In a text that has any right-to-left writing, gives each block the direction of its words. */
export function markDirections(tree: Nodes) {
  if (rightToLeft.test(proseOf(tree))) mark(tree);
}
