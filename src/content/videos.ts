export const videoTypes = ['mp4', 'webm'];

/** By the name of each service, the origin of its player. */
export const playerOrigins = {
  YouTube: 'https://www.youtube-nocookie.com',
  Vimeo: 'https://player.vimeo.com',
};

export interface HostedVideo {
  service: keyof typeof playerOrigins;
  /** The address of its player, which starts at once. */
  player: string;
}

/** Any that an editor might have, so that one which browsers cannot play gets the right message. */
export const isVideoFile = (path: string) => /\.(mp4|webm|m4v|mov|avi|mkv|wmv|ogv)$/i.test(path);

/** From `90`, `90s` or `1m30s`. */
function secondsOf(time: string | null) {
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time ?? '') ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function onYouTube({ pathname, searchParams: query }: URL) {
  const path = pathname === '/watch' ? `/${query.get('v')}` : pathname;
  const id = /^\/(?:(?:embed|shorts|live)\/)?(?!videoseries)([\w-]{11})\/?$/.exec(path)?.[1];
  const start = secondsOf(query.get('t') ?? query.get('start'));
  return id && `/embed/${id}?autoplay=1&rel=0${start ? `&start=${start}` : ''}`;
}

function onVimeo({ pathname, searchParams: query, hash }: URL) {
  const [, id, inPath] =
    /^(?:\/channels\/[^/]+|(?:\/.+)?\/videos?)?\/(\d+)(?:\/([\da-f]+))?\/?$/.exec(pathname) ?? [];
  // An unlisted video plays only with its key.
  const key = inPath ?? /^[\da-f]+$/.exec(query.get('h') ?? '')?.[0];
  const start = secondsOf(hash.replace('#t=', ''));
  return (
    id && `/video/${id}?autoplay=1&dnt=1${key ? `&h=${key}` : ''}${start ? `#t=${start}s` : ''}`
  );
}

/** The video that an address names, as copied from the browser, a Share button or an embed code. */
export function hostedVideo(address: string): HostedVideo | undefined {
  const url = URL.parse(address.replace(/^(https?:)?(\/\/)?/i, 'https://'));
  const host = url?.hostname.replace(/^(www|m|player)\./, '') ?? '';
  const service = /^youtu(\.be|be(-nocookie)?\.com)$/.test(host)
    ? 'YouTube'
    : host === 'vimeo.com' && 'Vimeo';
  const path = url && service && (service === 'YouTube' ? onYouTube(url) : onVimeo(url));
  return service && path ? { service, player: playerOrigins[service] + path } : undefined;
}
