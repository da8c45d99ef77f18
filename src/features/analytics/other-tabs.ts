// A tab opened from a link starts with empty session storage, so it asks the tab that opened it.
// Local storage would be simpler, but would outlive the visit.
import { remember } from '../../lib/tab-memory';
import { sitePath } from './addresses';
import { arrival, type Arrival } from './arrival';

const CHANNEL = 'arrival';
const PATIENCE_MS = 1000;

/** The page of this site whose link loaded this one, if one did. */
export function linkingPage() {
  const url = document.referrer ? new URL(document.referrer) : undefined;
  return url?.origin === location.origin ? url : undefined;
}

/** A question is the path of the linking page, and any tab that has shown it answers. */
export function answerOtherTabs() {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<string>) => {
    if (arrival()?.seen?.includes(data)) channel.postMessage({ about: data, known: arrival() });
  };
}

let asking: Promise<unknown> | undefined;

function ask(path: string) {
  const channel = new BroadcastChannel(CHANNEL);
  return new Promise((settle) => {
    channel.onmessage = ({ data }: MessageEvent<{ about?: string; known?: Arrival }>) => {
      if (data.about === path) settle(remember('arrival', data.known));
    };
    channel.postMessage(path);
    setTimeout(settle, PATIENCE_MS);
    addEventListener('pagehide', settle, { once: true });
  }).then(() => channel.close());
}

/** Calls back once this tab has the visit that it belongs to, or knows that it begins one. */
export function afterJoining(then: () => void) {
  const from = !arrival() && linkingPage();
  if (from) void (asking ??= ask(sitePath(from.pathname))).then(then);
  else then();
}
