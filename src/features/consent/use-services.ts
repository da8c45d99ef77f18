import { useEffect, useInsertionEffect } from 'react';
import { useSite } from '../../components/use-site';
import { asked } from './choice';
import { resumeVisit } from './visit';

export const loadServices = () => import('./services');

/** A tag that never comes must not keep the visitor. */
const PATIENCE_MS = 2000;

/** Gives the tags that are still on their way the time to hear an event, before the page is left. */
export const tagsArrived = () =>
  Promise.race([
    loadServices().then(({ allArrived }) => allArrived(), console.warn),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);

/** Runs the `services` of `content/site.yaml`. A site that has none fetches no code for them. */
export function useServices() {
  const site = useSite();
  const revision = site.consent?.revision;
  // An ordinary effect would run after a view is counted, or a waiting form is sent.
  useInsertionEffect(() => {
    asked.revision = revision;
    resumeVisit();
  }, [revision]);

  useEffect(() => {
    if (site.services.length > 0)
      loadServices().then(({ runServices }) => runServices(site), console.warn);
    // Each translated page brings a copy of the site's data, the same for all of its language.
    // eslint-disable-next-line react-hooks/exhaustive-deps
  }, [site.language]);
}
