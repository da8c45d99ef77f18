import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

/** Every file under `content/` of a project, by its path. */
export const contentFiles = (root) =>
  Object.fromEntries(
    readdirSync(join(root, 'content'), { recursive: true })
      .map((name) => `content/${name}`)
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => [path, readFileSync(join(root, path))]),
  );

const encoded = (files) =>
  Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes).toString('base64')]);

/** A test cannot use the system's folder picker, so it yields the browser's private folder. */
export const standInForPicker = (page, files) =>
  page.addInitScript((entries) => {
    window.showDirectoryPicker = async () => {
      const root = await navigator.storage.getDirectory();
      await root.getDirectoryHandle('.git', { create: true });
      await Promise.all(
        entries.map(async ([path, base64]) => {
          const folders = path.split('/');
          const name = folders.pop();
          let folder = root;
          for (const part of folders)
            folder = await folder.getDirectoryHandle(part, { create: true });
          const writer = await (
            await folder.getFileHandle(name, { create: true })
          ).createWritable();
          await writer.write(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
          await writer.close();
        }),
      );
      return root;
    };
  }, encoded(files));

/** The files of that folder that differ from `before`. */
export async function changedFiles(page, before) {
  const entries = await page.evaluate(async () => {
    const found = [];
    async function walk(folder, prefix) {
      for await (const [name, handle] of folder.entries()) {
        if (handle.kind === 'directory') await walk(handle, `${prefix}${name}/`);
        else {
          const bytes = new Uint8Array(await (await handle.getFile()).arrayBuffer());
          found.push([
            prefix + name,
            btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')),
          ]);
        }
      }
    }
    await walk(await navigator.storage.getDirectory(), '');
    return found;
  });
  return Object.fromEntries(
    entries
      .map(([path, base64]) => [path, Buffer.from(base64, 'base64')])
      .filter(([path, bytes]) => !before[path]?.equals(bytes)),
  );
}

/** The controls of the editor, as a test needs them. */
export function editorOn(page, pane = page.locator('.pane').first()) {
  const button = (name) => page.getByRole('button', { name, exact: true });

  /** Sveltia draws a field only once it has come near the screen. */
  async function field(path) {
    const found = pane.locator(`[data-key-path="${path}"]`).last();
    await expect(async () => {
      if (!(await found.isVisible()))
        await pane.locator('.placeholder').first().scrollIntoViewIfNeeded({ timeout: 500 });
      await expect(found).toBeVisible({ timeout: 100 });
    }).toPass({ intervals: [50], timeout: 30_000 });
    return found;
  }

  /** After a save Sveltia goes back to a list, and so away from any form that is opened too soon. */
  async function closed() {
    await page.waitForURL(/#\/collections\/\w+$/);
    await page.waitForFunction(() => !document.querySelector('.pane, :active-view-transition'));
  }

  return {
    button,
    field,
    open: (form) => page.evaluate((hash) => (location.hash = hash), `/collections/${form}`),
    fill: async (path, text) => (await field(path)).getByRole('textbox').first().fill(text),
    press: async (path, name) => (await field(path)).getByRole('button', { name }).first().click(),
    /** Starts a translation in the second pane, and gives that pane's controls. */
    async translateInto(language) {
      const second = page.locator('.pane').last();
      await second.getByRole('radio', { name: language }).click();
      await second.getByRole('button', { name: /Enable/ }).click();
      return editorOn(page, second);
    },
    closed,
    async save() {
      await button('Save').click();
      await closed();
    },
    /** The message that is drawn above a field. */
    mark: async (path) =>
      (await field(path))
        .locator('> .field-wrapper')
        .evaluate((box) => getComputedStyle(box, '::before').content),
    /** Opens the dialog that deletes the page, and gives it. */
    async deletion() {
      await button('Delete this page…').click();
      const dialog = page.getByRole('dialog', { name: 'Delete this page' });
      const listed = (name) => dialog.getByRole('region', { name }).getByRole('listitem');
      await expect(listed('are deleted').first()).toBeVisible({ timeout: 45_000 });
      const confirm = () =>
        Promise.all([page.waitForEvent('load'), button('Delete').last().click()]);
      return { dialog, listed, confirm };
    },
    /** Tries to save, and gives the reason why it cannot. */
    async refusal() {
      await button('Save').click();
      const reason = await page.getByRole('alertdialog').getByRole('paragraph').textContent();
      await button('OK').click();
      return reason;
    },
  };
}
