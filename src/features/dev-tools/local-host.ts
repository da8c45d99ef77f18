export const isLocalHost = (hostname = location.hostname) =>
  /^(([a-z0-9-]+\.)*localhost|127\.0\.0\.1|\[::1\])$/.test(hostname);
