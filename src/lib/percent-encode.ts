/** Every byte as `%XX`, even of the marks that `encodeURIComponent` leaves alone. */
export const percentEncode = (text: string) =>
  Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
