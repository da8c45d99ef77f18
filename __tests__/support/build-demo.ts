// The first step of `npm test`.
import { build } from './builds';

console.log('Building the fixture site');
build('demo').catch(({ message }) => {
  console.error(message);
  process.exitCode = 1;
});
