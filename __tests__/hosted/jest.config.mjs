// These need PostgreSQL and Deno, so `npm test` leaves them out. `npm run test:hosted` runs them.
import main from '../../jest.config.mjs';

export default {
  ...main.projects[0],
  displayName: 'hosted',
  rootDir: '../..',
  testTimeout: main.testTimeout,
  globalSetup: main.globalSetup,
  testMatch: ['<rootDir>/__tests__/hosted/*.hosted.ts'],
  // Roles belong to the whole server, so two files must not make them at once.
  maxWorkers: 1,
};
