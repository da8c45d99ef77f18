/** The result of one check. Only `failed` gives the exit status 1. */
export interface Finding {
  level: 'ok' | 'skipped' | 'warning' | 'failed';
  text: string;
}

export type Findings = AsyncGenerator<Finding, void, void>;

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const skipped = (text: string): Finding => ({ level: 'skipped', text });
export const warning = (text: string): Finding => ({ level: 'warning', text });
export const failed = (text: string): Finding => ({ level: 'failed', text });
