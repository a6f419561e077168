import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
];

export function launchChromium() {
  const folders = process.env.PATH.split(delimiter);
  const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath) throw new Error('These tests need Chromium on PATH.');
  return chromium.launch({ executablePath, args: [...OFFLINE_FLAGS, '--disable-gpu', '--no-first-run'] });
}

/** What axe finds wrong with the page, in either colour scheme. */
export async function accessibilityFaults(page) {
  await page.evaluate(axe.source);
  const faults = [];
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    // Preloading would fetch the style sheet in a way that the page's policy forbids.
    const { violations } = await page.evaluate('axe.run({ preload: false })');
    faults.push(...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`)));
  }
  return faults;
}
