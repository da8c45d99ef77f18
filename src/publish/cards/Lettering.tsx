import type { CSSProperties } from 'react';
import type { Brand } from '../../graph/seo/social-cards';

interface Props {
  title: string;
  label: string;
  brand: Brand;
}

const ARABIC_LETTER = /(?=\p{L})\p{Script_Extensions=Arabic}/u;

/** As with `dir="auto"`, the first letter decides. */
const directionOf = (text: string) =>
  ARABIC_LETTER.test(/\p{L}/u.exec(text)?.[0] ?? '') ? 'rtl' : 'ltr';

/** Spacing would break the joins of Arabic letters. */
const spacing = (text: string, ems: number) => (ARABIC_LETTER.test(text) ? 0 : `${ems}em`);

function titleStyle(title: string): CSSProperties {
  const fontSize = title.length <= 52 ? 76 : title.length <= 104 ? 60 : 46;
  return {
    fontSize,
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
  fontFamily: 'orbitron-latin',
  letterSpacing: spacing(text, 0.11),
  textTransform: 'uppercase',
  whiteSpace: 'nowrap',
});

/** The words of a social card, for Satori to lay out. */
export const Lettering = ({ title, label, brand: { name, address, colours } }: Props) => (
  <div
    style={{
      display: 'flex',
      flexDirection: 'column',
      padding: '70px 80px 0',
      fontFamily: 'inter-latin',
      color: colours.text,
    }}
  >
    <div style={{ display: 'flex', alignItems: 'center', gap: 28, height: 40, marginLeft: 72 }}>
      <div style={capitals(name, 32)}>{name}</div>
      <div style={{ ...capitals(label, 22), color: colours.accent }}>{label}</div>
    </div>
    <div style={{ display: 'flex', alignItems: 'center', height: 422 }}>
      <div style={titleStyle(title)}>{title}</div>
    </div>
    <div style={{ fontSize: 28, color: colours.muted }}>{address}</div>
  </div>
);
