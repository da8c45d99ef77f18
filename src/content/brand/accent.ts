import { colord, extend, type Colord } from 'colord';
import a11y from 'colord/plugins/a11y';
import lch from 'colord/plugins/lch';
import names from 'colord/plugins/names';
import type { Outcome } from '../read/source';
import { quote } from '../read/suggest';

extend([a11y, lch, names]);

/** `--raised` of tokens.css: the lightest background that the accent is written on. */
export const RAISED = '#121c30';
/** How much of the accent is in the background of a tag. */
export const WASH = 0.09;
/** WCAG 2.2, level AA, for text of ordinary size. */
const LEAST_CONTRAST = 4.5;

/** At its worst, which is inside a tag on a raised panel. */
function contrastOf(accent: Colord) {
  const [over, under] = [accent.toRgb(), colord(RAISED).toRgb()];
  const mixed = (channel: 'r' | 'g' | 'b') => WASH * over[channel] + (1 - WASH) * under[channel];
  return accent.contrast({ r: mixed('r'), g: mixed('g'), b: mixed('b') });
}

/** The same hue and chroma, lighter by as little as will pass. */
function nearestPassing(accent: Colord) {
  const { l, c, h } = accent.toLch();
  for (let lighter = l; lighter < 100; lighter += 0.25) {
    const hex = colord({ l: lighter, c, h }).toHex();
    if (contrastOf(colord(hex)) >= LEAST_CONTRAST) return hex;
  }
  return '#ffffff';
}

/** Gives six hex digits. Design tools copy a colour without its #, so that is taken too. */
export function parseAccent(typed: string): Outcome<string> {
  const bare = typed.replace(/^[“‘](.*)[”’]$|;$/, '$1');
  const given = colord(bare.replace(/^(?=([\da-f]{3}){1,2}$)/i, '#'));
  if (!given.isValid())
    return {
      problem: `${quote(typed)} is not a colour. Write it like "#5cc8ff", with the quotes.`,
    };
  if (given.alpha() < 1)
    return {
      problem: `the accent cannot be see-through. Write "${given.alpha(1).toHex()}", or a darker solid colour.`,
    };

  const value = given.toHex();
  const contrast = contrastOf(colord(value));
  if (contrast >= LEAST_CONTRAST) return { value };
  return {
    problem: `this accent is too dark to read on the site's background: its contrast is ${contrast}:1, and WCAG asks for ${LEAST_CONTRAST}:1. The nearest colour that passes is "${nearestPassing(given)}".`,
  };
}
