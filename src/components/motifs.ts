/** Draws one layer of a cover, as a path in a box of 400 by 200. `x` is where its icon stands. */
type Motif = (layer: number, pick: (below: number) => number, x: number) => string;

const times = (length: number, draw: (index: number) => string) =>
  Array.from({ length }, (_, index) => draw(index)).join('');

const disc = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.1`;

const rings: Motif = (layer, pick, x) => disc(x, 100, 170 + pick(30) - layer * 44);

const waves: Motif = (layer, pick) =>
  `M${-pick(200)} ${55 + layer * 38}q70-50 140 0t140 0 140 0 140 0 140 0V200H-200`;

const bars: Motif = (layer, pick) =>
  times(4, (index) => `M${index * 100 + layer * 25 + 3} 200V${30 + pick(140)}a9 9 0 0 1 19 0V200`);

const petals: Motif = (layer, pick) =>
  times(8, (index) => {
    const way = pick(2) ? 50 : -50;
    return `M${index * 50 + 25 - way / 2} ${((index * 3 + layer) % 4) * 50}q${way} 0 ${way} 50q${-way} 0 ${-way}-50`;
  });

const peaks: Motif = (layer, pick) =>
  `M0 200${times(6, (index) => `L${index * 90 - pick(40)} ${10 + layer * 36 + ((index + layer) % 2) * 60}`)}V200`;

const chevrons: Motif = (layer, pick, x) =>
  `M${x + 100 + pick(50) - layer * 85} 0l100 100-100 100H-200V0`;

const rays: Motif = (layer, _, x) =>
  times(6, (index) => {
    const corner = (step: number) => {
      const angle = ((index * 4 + layer + step) * Math.PI) / 12;
      return `L${Math.round(x + 500 * Math.cos(angle))} ${Math.round(100 + 500 * Math.sin(angle))}`;
    };
    return `M${x} 100${corner(0)}${corner(1)}`;
  });

const dots: Motif = (layer) =>
  times(10, (index) =>
    disc(25 + layer * 100 + (index % 2) * 50, 20 + (index >> 1) * 40, 5 + layer * 4),
  );

const blocks: Motif = (_, pick) => times(7, () => `M${pick(8) * 50} ${pick(4) * 50}h50v50h-50z`);

export const motifs = [rings, waves, bars, petals, peaks, chevrons, rays, dots, blocks];
