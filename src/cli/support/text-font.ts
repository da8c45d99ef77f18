import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import subsetFont from 'subset-font';
import { inPackage } from '../../lib/roots';

/** Every page waits for Inter, so it loses the weights and the alternate forms that none shows. */
export function textFont() {
  const whole = readFileSync(
    inPackage('@fontsource-variable/inter', 'files/inter-latin-wght-normal.woff2'),
  );
  const options = {
    keepFeatures: ['kern', 'mark', 'tnum'],
    variationAxes: { wght: { min: 300, max: 900 } },
    // The address of its licence.
    preserveNameIds: [14],
  };
  return subsetFont(whole, String.fromCodePoint(...(create(whole) as Font).characterSet), options);
}
