import type { CSSProperties } from 'react';
import type { CardBrand } from '../../graph/seo/social-cards';

interface Props {
  title: string;
  label: string;
  brand: CardBrand;
  /** How much of the first line the logo takes. */
  indent: number;
}

const ARABIC_LETTER = /(?=\p{L})\p{Script_Extensions=Arabic}/u;

/** As with `dir="auto"`, the first letter decides. */
export const directionOf = (text: string) =>
  ARABIC_LETTER.test(/\p{L}/u.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr';

/** Spacing would break the joins of Arabic letters. */
const spacing = (text: string, ems: number) => (ARABIC_LETTER.test(text) ? 0 : `${ems}em`);

function titleStyle(title: string): CSSProperties {
  const fontSize = title.length <= 52 ? 76 : title.length <= 104 ? 60 : 46;
  return {
    fontSize,
    fontFamily: 'heading',
    width: 860,
    lineClamp: fontSize === 76 ? 4 : 5,
    lineHeight: ARABIC_LETTER.test(title) ? 1.4 : 1.16,
    letterSpacing: spacing(title, -0.025),
    direction: directionOf(title),
    textWrap: 'balance',
    overflowWrap: 'break-word',
  };
}

const capitals = (text: string, fontSize: number): CSSProperties => ({
  fontSize,
  fontFamily: 'display',
  letterSpacing: spacing(text, 0.11),
  textTransform: 'uppercase',
  whiteSpace: 'nowrap',
});

const wordmark: CSSProperties = { fontSize: 38, fontFamily: 'display', whiteSpace: 'nowrap' };

/** The words of a social card, for Satori to lay out. It mirrors no layout by itself. */
export function Lettering({ title, label, indent, brand }: Props) {
  const { name, address, colours, look } = brand;
  const fromRight = directionOf(title) === 'rtl';
  const firstLine: CSSProperties = fromRight
    ? { flexDirection: 'row-reverse', marginRight: indent }
    : { marginLeft: indent };
  return (
    <div
      style={{
        display: 'flex',
        flexDirection: 'column',
        alignItems: fromRight ? 'flex-end' : 'flex-start',
        width: '100%',
        boxSizing: 'border-box',
        padding: '70px 80px 0',
        fontFamily: 'inter-latin',
        color: colours.text,
      }}
    >
      <div style={{ display: 'flex', alignItems: 'center', gap: 28, height: 40, ...firstLine }}>
        {!look.logoHasName && (
          <div style={look.capitals ? capitals(name, 32) : wordmark}>{name}</div>
        )}
        <div style={{ ...capitals(label, 22), color: colours.accent }}>{label}</div>
      </div>
      <div style={{ display: 'flex', alignItems: 'center', height: 422 }}>
        <div style={titleStyle(title)}>{title}</div>
      </div>
      <div style={{ fontSize: 28, color: colours.muted }}>{address}</div>
    </div>
  );
}
