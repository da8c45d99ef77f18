/** `1 lead` or `2 leads`, for commands and the staff pages, which are in English. */
export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;
