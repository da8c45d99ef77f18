import fc from 'fast-check';

// Files are made as a model that prints itself, so that a test can change the model and compare.

export const awkwardText = fc
  .array(
    fc.constantFrom(
      ...['word', '02110', 'null', '---', '{{site.name}}', 'é😀', '\u00a0', '\n', '\n\n', '\n  '],
      ...` :#,-?[]{}&*!|>'"%@\`\\\t`,
      ...[': ', ' #', '- '],
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((parts) => parts.join('').trim())
  .filter(Boolean);

const oneLine = [
  (n) => [`word ${n}`, `word ${n}`],
  (n) => [`0${n}.90`, `0${n}.90`],
  (n) => [`'it''s ${n}'`, `it's ${n}`],
  (n) => [`"a: \\"${n}\\""`, `a: "${n}"`],
  (n) => [`{{site.name}} ${n}`, `{{site.name}} ${n}`],
];
const manyLines = [
  (n, pad) => [`|\n${pad}   one ${n}\n\n${pad}   # two`, `one ${n}\n\n# two`],
  (n, pad) => [`>-\n${pad}  one ${n}\n${pad}  two`, `one ${n} two`],
  (n, pad) => [`one ${n}\n${pad}  two`, `one ${n} two`],
];

function makeFile(dice) {
  let count = 0;
  const roll = (sides) => dice.next().value % sides;
  const some = (least, make) => Array.from({ length: least + roll(3) }, (_, index) => make(index));
  const [values, lists] = [[], []];
  let marked;

  function scalar(pad, styles) {
    const [typed, read] = styles[roll(styles.length)](++count, pad);
    let plain = read;
    const value = {
      typed,
      isBlock: /^[|>]/.test(typed),
      set: (text) => (plain = text),
      plain: () => plain,
      text: () => (marked === value ? '\0' : typed),
    };
    values.push(value);
    return value;
  }

  function flow(depth) {
    if (depth > 1 || (depth > 0 && roll(2))) return scalar('', oneLine);
    const items = some(2, () => flow(depth + 1));
    if (roll(2)) {
      lists.push({ items });
      return {
        plain: () => items.map((item) => item.plain()),
        text: () => `[${items.map((item) => item.text()).join(', ')}]`,
      };
    }
    return {
      plain: () => new Map(items.map((item, index) => [`f${index}`, item.plain()])),
      text: () => `{ ${items.map((item, index) => `f${index}:  ${item.text()}`).join(', ')} }`,
    };
  }

  /** A field or an item, as whole lines. */
  function entry(opening, column, depth, mayLead) {
    const pad = ' '.repeat(column);
    const lead = mayLead && roll(3) === 0 ? `${pad}# above ${++count}\n` : '';
    const kind = roll(depth > 2 ? 2 : 4);
    const anchor = kind > 0 && opening !== '-' && roll(5) === 0 ? ` &anchor${++count}` : '';
    const comment = roll(3) === 0 ? `  # after ${++count}` : '';
    const start = `${lead}${pad}${opening}${anchor}`;
    if (kind < 2) {
      const value = kind ? flow(0) : scalar(pad, [...oneLine, ...manyLines]);
      const under = !value.isBlock && roll(6) === 0 ? `\n${pad}    # under ${++count}` : '';
      return {
        plain: value.plain,
        text: () => `${start} ${value.text()}${value.isBlock ? '' : comment}${under}`,
      };
    }
    if (opening === '-') {
      const value = group(column + 2, depth + 1);
      return { plain: value.plain, text: () => `${start} ${value.text().trimStart()}` };
    }
    const step = kind === 2 ? 2 + 2 * roll(2) : 2 * roll(3);
    const value = (kind === 2 ? group : list)(column + step, depth + 1);
    return { plain: value.plain, text: () => `${start}${comment}\n${value.text()}` };
  }

  function group(column, depth) {
    const fields = some(1, (index) => entry(`key${index}:`, column, depth, index > 0));
    return {
      plain: () => new Map(fields.map((field, index) => [`key${index}`, field.plain()])),
      text: () => fields.map((field) => field.text()).join('\n'),
    };
  }

  function list(column, depth) {
    const items = some(2, () => entry('-', column, depth, true));
    const gap = roll(2) ? '\n' : '\n\n';
    lists.push({ items });
    return {
      plain: () => items.map((item) => item.plain()),
      text: () => items.map((item) => item.text()).join(gap),
    };
  }

  const [fields, sections] = [group(0, 0), list(2, 1)];
  const text = () => `# A page\n${fields.text()}\n\nsections:\n${sections.text()}\n\n# The end\n`;
  return {
    values,
    lists,
    text,
    plain: () => new Map([...fields.plain(), ['sections', sections.plain()]]),
    /** The text before and after one of the values. */
    around(value) {
      marked = value;
      return text().split('\0');
    },
    [fc.toStringMethod]: () => text(),
  };
}

/** YAML with comments, anchors, placeholders, blank lines and every way to quote and indent. */
export const typedFile = fc.noShrink(fc.noBias(fc.infiniteStream(fc.nat())).map(makeFile));
