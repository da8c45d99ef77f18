/** Set this to false to retire the service worker. See docs/deploying.md. */
export const OFFLINE_SUPPORT: boolean = true;

export const WORKER_PATH = '/sw.js';
