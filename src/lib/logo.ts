/** The logo, a long-winged bird seen from above, as one path in a 32 by 32 box. */
export const logoPath =
  'M1 5.5 12.6 11 16 6.5 19.4 11 31 5.5 27.4 13.6 19.6 18.6 16 28 12.4 18.6 4.6 13.6ZM16 12.6 13.9 15.4 16 20 18.1 15.4Z';
