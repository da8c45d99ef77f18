import type { Site } from '../../components/use-site';
import { storedItem, unlessBlocked } from '../auth/stored';

export const DEV_MODE = 'dev-mode';
export const DEV_PLAN = 'dev-plan';

export const isDevMode = () => storedItem(DEV_MODE) === 'on';

export const chosenPlan = (plans: Site['plans']) =>
  plans.find(({ id }) => id === storedItem(DEV_PLAN))?.id;

/** Whether the browser kept the setting. */
export function save(key: string, value: string) {
  unlessBlocked(() => localStorage.setItem(key, value));
  return storedItem(key) === value;
}
