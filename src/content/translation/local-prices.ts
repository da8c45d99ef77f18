import { foldCode } from '../language';
import { textOf, valueAt, without, type Node } from '../read/tree';
import { inheritedPair, textNode } from './parts';

function localPriceOf(plan: Node, language: string) {
  const prices = valueAt(plan, 'localPrices');
  const own = prices?.type === 'map' && prices.pairs.find(({ key }) => foldCode(key) === language);
  return own && own.value.type === 'map' ? own.value : undefined;
}

/** `plans.yaml` with the prices that each plan states for a language in place of its usual ones. */
export function withLocalPrices(tree: Node | undefined, language: string): Node | undefined {
  if (tree?.type !== 'map') return tree;
  const pairs = tree.pairs.map((pair) => {
    const local = localPriceOf(pair.value, language);
    if (!local || pair.value.type !== 'map') return pair;
    const { pairs } = without(pair.value, ['price', 'yearlyPrice', 'currency']);
    return { ...pair, value: { ...pair.value, pairs: [...pairs, ...local.pairs] } };
  });

  // Once every price is in one other currency, {{plans.currency}} names that.
  const priced = pairs.filter(({ value }) => /\d/.test(textOf(valueAt(value, 'price'))));
  const [currency, ...others] = new Set(
    priced.map(({ value }) => textOf(valueAt(value, 'currency'))),
  );
  if (!currency || others.length > 0) return { ...tree, pairs };
  const { pairs: rest } = without({ ...tree, pairs }, ['currency']);
  return { ...tree, pairs: [inheritedPair('currency', textNode(currency)), ...rest] };
}
