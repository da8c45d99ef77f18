import * as styles from './Artwork.module.css';

/** A sequence of numbers from 0 to 1 that depends only on the seed. */
function seeded(seed: string) {
  let state = [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2147483647, 7);
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Generated art: a route traced across a radar screen, different for every seed. */
export function Artwork({
  seed,
  icon,
  centred,
}: {
  seed: string;
  icon: string;
  centred?: boolean;
}) {
  const random = seeded(seed);
  const hub = centred ? 2 : 1 + Math.floor(random() * 3);
  const stops = [0, 1, 2, 3, 4].map((step) => {
    const spread = step === hub ? 40 : 130;
    return [
      Math.round(30 + step * 80 + random() * 20),
      Math.round(100 + (random() - 0.5) * spread),
    ] as const;
  });
  const [x = 0, y = 0] = stops[hub] ?? [];

  return (
    <svg
      className={styles.art}
      viewBox="0 0 400 200"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <g transform={`translate(${x} ${y})`}>
        <path
          className={styles.sweep}
          d="M0 0H400L330 226Z"
          transform={`rotate(${Math.round(random() * 360)})`}
        />
        {[48, 82, 124, 174, 232].map((radius) => (
          <circle key={radius} r={radius} opacity={26 / radius} />
        ))}
        <path d="M-400 0H400M0-200V200" opacity="0.14" />
      </g>
      <polyline points={stops.join(' ')} strokeDasharray="2 4" />
      {stops.map(([cx, cy], step) => (
        <circle key={step} className={styles.stop} cx={cx} cy={cy} r={step === hub ? 26 : 4} />
      ))}
      <use className="icon" href={`#icon:${icon}`} x={x - 12} y={y - 12} width="24" height="24" />
    </svg>
  );
}
