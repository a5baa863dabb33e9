/* A web build, served on the loopback address and opened in Chromium. */
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { cliJson } from '../support/cli.js';
import { serve } from '../support/server.js';

export const browserPath = ['/usr/bin/chromium', '/usr/bin/google-chrome'].find(existsSync);
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** The host has the game in a subfolder, and its front page shows that in a frame. */
export async function visit(project, locale, use) {
  const { folder } = cliJson(['build', project, '--target', 'web', '--out', `${project} built`]);
  const host = await serve((path) => {
    if (path === '/')
      return {
        type: 'text/html',
        body: '<link rel="icon" href="data:,"><iframe src="games/my game/index.html" width="1200" height="700"></iframe>',
      };
    const file = join(folder, path.replace('/games/my game/', ''));
    return path.startsWith('/games/my game/') && existsSync(file)
      ? { type: types[extname(file)], body: readFileSync(file) }
      : undefined;
  });
  const browser = await chromium.launch({ executablePath: browserPath, args: ['--enable-unsafe-swiftshader'] });
  try {
    const page = await browser.newPage({ locale });
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(host.url);
    await use({ page, frame: page.frameLocator('iframe'), folder, requests: host.requests });
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
    host.close();
  }
}
