import fc from 'fast-check';
import { Source } from '../../src/content/read/source';
import { parseYaml } from '../../src/content/read/yaml';
import { patchYaml } from '../../src/editor/yaml/patch';
import { readPlain } from '../../src/editor/yaml/plain';
import { awkwardText, typedFile } from './typed-files';

const runs = { seed: 18, numRuns: Number(process.env.RUNS ?? 100) };

function edit(text, change) {
  const value = readPlain(text);
  change(value);
  return patchYaml(text, value);
}

/** What the site's own reader makes of a text. It must have nothing to say against it. */
function read(text) {
  const diagnostics = [];
  const tree = parseYaml(new Source('file', text, diagnostics));
  expect(diagnostics).toEqual([]);
  const plain = (node) =>
    node.type === 'text'
      ? node.text.trim()
      : node.type === 'list'
        ? node.items.map(plain)
        : new Map(node.pairs.map(({ key, value }) => [key, plain(value)]));
  return plain(tree);
}

const pick = (items, index) => items[index % items.length];

describe('any file as people type it', () => {
  it('keeps every byte outside a value that is changed', () => {
    fc.assert(
      fc.property(typedFile, fc.nat(), awkwardText, (file, index, text) => {
        const value = pick(file.values, index);
        const [before, after] = file.around(value);
        value.set(text);
        const saved = patchYaml(before + value.typed + after, file.plain());
        expect(read(saved)).toEqual(file.plain());
        // Lines of a longer text go under the comment that ends the line.
        const [restOfLine] = after.split('\n');
        expect(saved.slice(0, before.length)).toBe(before);
        expect(saved.endsWith(after.slice(restOfLine.length))).toBe(true);
        expect(saved).toContain(restOfLine);
      }),
      runs,
    );
  });

  it('moves and removes items with their own bytes, as a person would', () => {
    fc.assert(
      fc.property(typedFile, fc.nat(), fc.nat(), fc.nat(), fc.boolean(), (file, n, a, b, moves) => {
        const { items } = pick(file.lists, n);
        const typed = file.text();
        const [item] = items.splice(a % items.length, 1);
        if (moves) items.splice(b % (items.length + 1), 0, item);
        expect(patchYaml(typed, file.plain())).toBe(file.text());
      }),
      runs,
    );
  });

  it('only inserts text for a new item', () => {
    fc.assert(
      fc.property(typedFile, fc.nat(), fc.nat(), awkwardText, (file, n, at, text) => {
        const { items } = pick(file.lists, n);
        const typed = file.text();
        const place = at % (items.length + 1);
        items.splice(place, 0, { plain: () => new Map([['fresh', text]]) });
        const saved = patchYaml(typed, file.plain());
        expect(read(saved)).toEqual(file.plain());
        const same = typed.split('').findIndex((letter, index) => letter !== saved[index]);
        expect(saved.endsWith(same < 0 ? '' : typed.slice(same))).toBe(true);
      }),
      runs,
    );
  });

  it('says what was asked after any number of changes at once', () => {
    const changes = fc.array(fc.tuple(fc.nat(4), fc.nat(), fc.nat(), awkwardText), {
      minLength: 2,
    });
    const holders = (value) =>
      typeof value === 'string' ? [] : [value, ...[...value.values()].flatMap(holders)];
    fc.assert(
      fc.property(typedFile, changes, (file, steps) => {
        const wanted = file.plain();
        for (const [action, where, at, text] of steps) {
          const holder = pick(holders(wanted), where);
          const key = pick([...holder.keys()], at);
          const fresh = pick([text, [text, 'x'], new Map([['k', text]])], at);
          if (Array.isArray(holder) && action === 0) holder.reverse();
          else if (Array.isArray(holder))
            holder.splice(key, action % 2, ...(action > 2 ? [fresh] : []));
          else if (action === 0 && holder.size > 1) holder.delete(key);
          else holder.set(action === 1 ? `new${at}` : key, fresh);
        }
        expect(read(patchYaml(file.text(), wanted))).toEqual(wanted);
      }),
      runs,
    );
  });
});

describe('anchors', () => {
  const shared =
    '- &first { label: One, href: /a/ } # ours\n- *first\n- <<: *first\n  label: Two\n';

  it('stay, and an alias follows a change to its anchor', () => {
    const saved = edit(shared, (items) => items[0].set('href', '/b/'));
    expect(saved).toBe(shared.replace('/a/', '/b/'));
  });

  it('are left alone by a change to an alias or to a merged field', () => {
    expect(edit(shared, (items) => items[1].set('label', 'Own'))).toBe(
      shared.replace('- *first', '- label: Own\n  href: /a/'),
    );
    expect(edit(shared, (items) => items[2].set('href', '/c/'))).toBe(
      shared.replace('  label: Two', '  href: /c/\n  label: Two'),
    );
    expect(edit(shared, (items) => items[2].delete('href'))).toBe(`${shared}  href: ""\n`);
  });

  it('have their aliases written out when they go', () => {
    expect(edit(shared, (items) => items.splice(0, 2))).toBe(
      '- <<: { label: One, href: /a/ }\n  label: Two\n',
    );
    expect(edit('a: &n Nightjar\nb: *n\n', (fields) => fields.set('b', 'Other'))).toBe(
      'a: Nightjar\nb: Other\n',
    );
  });
});

describe('comments', () => {
  it('stay above the place of a field that is cleared', () => {
    expect(edit('a: 1\n# Ask legal.\nb: 2\nc: 3\n', (fields) => fields.delete('b'))).toBe(
      'a: 1\n# Ask legal.\nc: 3\n',
    );
  });

  it('stay when they head the file or a run of items', () => {
    const text = '# Redirects\n- a\n\n# From the old blog\n- b\n- c\n';
    expect(edit(text, (items) => items.splice(0, 2))).toBe(
      '# Redirects\n\n# From the old blog\n- c\n',
    );
  });

  it('follow their item between brackets', () => {
    expect(edit('a: [\n  x, # ex\n  y # why\n ]\n', (fields) => fields.get('a').reverse())).toBe(
      'a: [\n  y, # why\n  x, # ex\n  ]\n',
    );
  });

  it('stay in a file that had nothing else', () => {
    expect(patchYaml('# None yet.\n[]\n', ['a'])).toBe('# None yet.\n- a\n');
  });
});

it('keeps the quotes of a value that is changed', () => {
  const text = `a: 'x'\nb: "x"\nc: x\nd: >- # folded\n    x\n`;
  const saved = edit(text, (fields) => fields.forEach((_, key) => fields.set(key, '02110')));
  expect(saved).toBe(text.replaceAll('x', '02110'));
});
