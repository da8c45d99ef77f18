import { withPrefix, type RouteUpdateArgs } from 'gatsby';
import { useEffect } from 'react';
import { useSite } from '../../components/use-site';
import { OFFLINE_PATH, WORKER_PATH } from '../../lib/addresses';
import { baseOf } from '../../lib/language';

/** Absent over plain HTTP, and in some private windows. */
const workers = () => (process.env.NODE_ENV === 'production' ? navigator.serviceWorker : undefined);

/** Workbox fetches and stores those of the addresses that one of its routes covers. */
export const keep = (urlsToCache: string[]) =>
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

/** Where it is not wanted, a browser that has the worker finds the retiring one by itself. */
export function useWorker() {
  const site = useSite();
  const [wanted, base] = [site.offline, baseOf(site)];
  useEffect(() => {
    if (!wanted) return;
    if (document.readyState === 'complete') register();
    else addEventListener('load', register);
  }, [wanted]);
  // The worker brings only the source language's offline page.
  useEffect(() => void (base && keep([withPrefix(base + OFFLINE_PATH)])), [base]);
}

/** A link loads only the data of a page, but opening that page offline takes its HTML. */
export function keepPage({ location, prevLocation }: RouteUpdateArgs) {
  if (location.pathname !== prevLocation?.pathname) keep([location.pathname]);
}
