import { withPrefix, type RouteUpdateArgs } from 'gatsby';
import { OFFLINE_SUPPORT, WORKER_PATH } from './support';

/** Absent over plain HTTP, and in some private windows. */
const workers = () =>
  OFFLINE_SUPPORT && process.env.NODE_ENV === 'production' ? navigator.serviceWorker : undefined;

/** Workbox fetches and stores those of the addresses that one of its routes covers. */
const keep = (urlsToCache: string[]) =>
  void workers()?.ready.then(({ active }) =>
    active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } }),
  );

function register() {
  // Its scope is the folder that it lies in: the whole site.
  workers()?.register(withPrefix(WORKER_PATH)).catch(console.warn);
  // The first page of a first visit loads before there is a worker to see it.
  new PerformanceObserver((list) => {
    const entries = list.getEntries() as PerformanceResourceTiming[];
    keep(entries.filter(({ workerStart }) => !workerStart).map(({ name }) => name));
  }).observe({ type: 'resource', buffered: true });
}

export function registerWorker() {
  if (document.readyState === 'complete') register();
  else addEventListener('load', register);
}

/** A link loads only the data of a page, but opening that page offline takes its HTML. */
export function keepPage({ location, prevLocation }: RouteUpdateArgs) {
  if (location.pathname !== prevLocation?.pathname) keep([location.pathname]);
}
