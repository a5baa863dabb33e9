import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as plist from 'plist';
import { NtExecutable, NtExecutableResource, Resource } from 'resedit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cli, cliJson, startCli } from '../support/cli.js';
import { projectWith } from '../support/projects.js';
import { entriesOf, macRuntime, releaseOf, runtimeName, windowsRuntime } from '../support/runtimes.js';
import { contentsOf, scratch } from '../support/scratch.js';
import { serve } from '../support/server.js';

const game = { name: 'Æon: 迷宮/2? <&>', author: 'Quill & Ink', version: '2.5.1 beta' };
const name = 'Æon 迷宮 2 &';

/** A project, a mirror with these files, and a cache of its own. */
async function workshop(files = {}) {
  const at = scratch();
  const mirror = await serve(async (path) => ({ body: await files[basename(path)] }));
  onTestFinished(mirror.close);
  const project = projectWith(at(), { 'game/game': game });
  const env = { ELECTRON_MIRROR: `${mirror.url}/`, XDG_CACHE_HOME: at('cache') };
  const start = (target, ...more) =>
    startCli(['build', project, '--target', target, '--out', at('out'), '--json', ...more], env);
  async function build(...values) {
    const { status, stdout, stderr } = await start(...values).done;
    expect(status, stderr).toBe(0);
    return { ...JSON.parse(stdout), stderr };
  }
  return { at, project, mirror, env, start, build };
}

describe.runIf(process.platform === 'linux')('a game for another platform', () => {
  test('Windows: the program bears the game’s name, version and icon, and its runtime is downloaded once', async () => {
    const { mirror, build } = await workshop(releaseOf({ 'win32-x64': await windowsRuntime() }));
    const { executable, folder, zip } = await build('win32-x64', '--zip');
    expect(basename(executable)).toBe(`${name}.exe`);
    expect(readdirSync(join(folder, 'resources'))).toEqual(['app']);
    const { entries } = NtExecutableResource.from(NtExecutable.from(readFileSync(executable)));
    const [version] = Resource.VersionInfo.fromEntries(entries);
    for (const language of version.getAllLanguagesForStringValues()) {
      expect(version.getStringValues(language)).toMatchObject({
        ProductName: game.name,
        CompanyName: game.author,
        FileVersion: game.version,
      });
    }
    expect([version.fixedInfo.fileVersionMS, version.fixedInfo.fileVersionLS]).toEqual([0x2_0005, 0x1_0000]);
    const icons = Resource.IconGroupEntry.fromEntries(entries)[0].getIconItemsFromEntries(entries);
    expect(Buffer.from(icons.at(-1).bin)).toEqual(readFileSync(join(folder, 'resources/app/renderer/icon.png')));

    const [first, asked] = [readFileSync(zip), mirror.requests.length];
    expect(mirror.requests).toContain(`/v${process.versions.electron}/${runtimeName('win32-x64')}`);
    await build('win32-x64', '--zip');
    expect([mirror.requests.length, readFileSync(zip).equals(first)]).toEqual([asked, true]);
  });

  test('macOS: the bundle is the game’s, and the zip keeps links and execute bits', async () => {
    const { build } = await workshop(releaseOf({ 'darwin-arm64': await macRuntime() }));
    const { executable, folder, zip } = await build('darwin-arm64', '--zip');
    const contents = join(folder, `${name}.app`, 'Contents');
    const info = plist.parse(readFileSync(join(contents, 'Info.plist'), 'utf8'));
    expect(info).toMatchObject({
      CFBundleDisplayName: game.name,
      CFBundleShortVersionString: '2.5.1',
      LSMinimumSystemVersion: '12.0',
    });
    expect(executable).toBe(join(contents, 'MacOS', info.CFBundleExecutable));
    expect(readdirSync(join(contents, 'Resources'))).toEqual([
      'LICENSE',
      'LICENSES.chromium.html',
      'app',
      info.CFBundleIconFile,
      'version',
    ]);
    expect(
      plist.parse(readFileSync(join(contents, 'Frameworks/Electron Helper (GPU).app/Contents/Info.plist'), 'utf8'))
        .CFBundleIdentifier,
    ).toBe(`${info.CFBundleIdentifier}.helper.GPU`);

    const current = 'Frameworks/Electron Framework.framework/Versions/Current';
    expect(readlinkSync(join(contents, current))).toBe('A');
    const entries = await entriesOf(zip);
    const entry = (path) => entries[`${basename(folder)}/${name}.app/Contents/${path}`];
    expect(entry(current)).toEqual({ mode: 0o120755, bytes: Buffer.from('A') });
    expect([entry('MacOS/Game').mode, entry('Info.plist').mode]).toEqual([0o100755, 0o100644]);
  });

  test('macOS: it is signed with rcodesign if that is there, and otherwise the author is told first', async () => {
    const { at, project } = await workshop();
    writeFileSync(at('mac.zip'), await macRuntime());
    mkdirSync(at('bin'));
    const build = () =>
      cli(['build', project, '--target', 'darwin-x64', '--runtime', at('mac.zip'), '--out', at('out'), '--zip'], {
        env: { PATH: at('bin') },
      });
    expect(build().stderr).toMatch(/^Nothing here can sign.*codesign --force/);

    writeFileSync(
      at('bin', 'rcodesign'),
      '#!/bin/sh\n[ "$1" != sign ] || printf signed >> "$2/Contents/MacOS/Game"\n',
      { mode: 0o755 },
    );
    const { stdout, stderr } = build();
    expect(stderr).not.toMatch(/Nothing here/);
    const [, program] = Object.entries(await entriesOf(stdout.trim())).find(([path]) => path.endsWith('MacOS/Game'));
    expect(program).toEqual({ mode: 0o100755, bytes: Buffer.from('Electronsigned') });
  });

  test('the author’s signing command gets the path as data, and its failure leaves the earlier build', async () => {
    const { at, project } = await workshop();
    writeFileSync(at('windows.zip'), await windowsRuntime());
    const signedBy = (command) => [
      'build',
      project,
      '--target',
      'win32-arm64',
      '--runtime',
      at('windows.zip'),
      '--out',
      at('out'),
      '--zip',
      '--sign-command',
      command,
    ];
    const { folder, zip } = cliJson(signedBy('printf signed >> "$GAME"'));
    expect((await entriesOf(zip))[`${basename(folder)}/${name}.exe`].bytes.subarray(-6).toString()).toBe('signed');

    const before = contentsOf(at('out'));
    expect(cli(signedBy('echo No certificate >&2; exit 3'))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Signing failed[^]*No certificate/),
    });
    expect(contentsOf(at('out'))).toEqual(before);
  });

  test('a download that fails its checksum, or is not there, is neither used nor kept', async () => {
    const release = releaseOf({ 'win32-x64': await windowsRuntime() });
    const { at, start } = await workshop({ ...release, [runtimeName('win32-x64')]: await macRuntime() });
    expect(await start('win32-x64').done).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Cannot download Electron for Windows.*checksum/),
    });
    expect(await start('darwin-x64').done).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/404.*give that file/),
    });
    expect([existsSync(at('out')), existsSync(at('cache', 'talewright', 'runtimes'))]).toEqual([false, false]);
  });

  test.each([
    ['for another platform', windowsRuntime, /not Electron for macOS/],
    ['with a link that leaves it', () => macRuntime('../../..'), /points outside/],
    ['that is no zip', () => 'Not found', /runtime\.zip/],
  ])('a runtime %s is refused', async (_what, make, message) => {
    const { at, start } = await workshop();
    writeFileSync(at('runtime.zip'), await make());
    expect(await start('darwin-arm64', '--runtime', at('runtime.zip')).done).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });

  test('cancelling halfway leaves the earlier build and nothing else', async () => {
    const { at, start, build } = await workshop(releaseOf({ 'win32-x64': await windowsRuntime() }));
    await build('win32-x64', '--zip');
    const before = contentsOf(at('out'));
    const { child, done } = start('win32-x64', '--zip', '--sign-command', `touch "${at('signing')}"; exec sleep 30`);
    await expect.poll(() => existsSync(at('signing')), { timeout: 20_000 }).toBe(true);
    child.kill('SIGINT');
    expect(await done).toMatchObject({ status: 1, stderr: expect.stringMatching(/cancelled/) });
    expect(contentsOf(at('out'))).toEqual(before);
  });
});
