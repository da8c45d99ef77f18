import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Kept between runs, so that the measuring tools are installed only once. */
export const workspace = join(tmpdir(), 'site-bench');

/** A check is short, so noise counts for more. */
export const CHECK_RUNS = 7;

export const median = (values) => [...values].sort((a, b) => a - b)[(values.length - 1) >> 1];
export const seconds = (value) => `${value.toFixed(1)} s`;
export const times = (value) => `${value.toFixed(2)}×`;

/**
 * Takes turns between the subjects, so that a slow minute falls on all of them alike. One that is
 * undefined is left out.
 */
export async function sideBySide(runs, subjects) {
  const present = Object.entries(subjects).filter(([, sample]) => sample);
  const samples = Object.fromEntries(present.map(([name]) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, sample] of present) samples[name].push(await sample(run));
  }
  return samples;
}

/** The median of each field of some samples. */
const medians = (samples) =>
  Object.fromEntries(
    Object.keys(samples[0]).map((field) => [field, median(samples.map((sample) => sample[field]))]),
  );

/** For each subject, the medians of what it measured. */
export async function compare(runs, subjects) {
  const samples = await sideBySide(runs, subjects);
  return Object.fromEntries(Object.entries(samples).map(([name, each]) => [name, medians(each)]));
}
