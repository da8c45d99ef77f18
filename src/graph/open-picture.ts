/** Browsers show a picture that is slightly damaged, and so do we. */
export const openPicture = async (picture: Buffer | string) =>
  (await import('sharp')).default(picture, { failOn: 'none' }).autoOrient();
