import { loadFixture, siteFile } from '../support/fixture-site';

test.each([
  [{ script: 'http://a.example/a.js' }, 'starting with https://'],
  [{ script: '<script src="https://a.example/a.js"></script>' }, "just the script's address"],
  [{ script: 'https://a.example;b.example/' }, "just the script's address"],
  [{ allow: { frames: ["https://a.example 'unsafe-inline'"] } }, 'only the start of an address'],
  [{ allow: { scripts: ['https://*'] } }, 'only the start of an address'],
])('the service %j cannot reach the policy', (service, cause) => {
  const { problems } = loadFixture({ 'content/site.yaml': siteFile({ services: [service] }) });
  expect(problems).toEqual([expect.stringContaining(cause)]);
});
