import { filesIn } from '../support/files';
import { publicFolder, readBuilt } from './built';

test('a gated file is published, and only the data of its form’s page names it', () => {
  const files = filesIn(publicFolder);
  expect(files.filter((file) => file.includes('gated-checklist'))).toEqual([
    expect.stringMatching(/^media\/[0-9a-f]{16}\//),
  ]);
  expect(files.filter((file) => readBuilt(file).includes('gated-checklist'))).toEqual([
    'page-data/campaign/page-data.json',
  ]);
});
