import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BlobReader, ZipReader } from '@zip.js/zip.js';
import { describe, expect, test } from 'vitest';
import { put } from '#shared/content/diff.ts';
import { createProject } from '../../main/project/templates.ts';
import { cli, cliJson } from '../support/cli.js';
import { makePng } from '../support/pictures.js';
import { projectWith } from '../support/projects.js';
import { entriesOf } from '../support/runtimes.js';
import { contentsOf, scratch } from '../support/scratch.js';

const target = `${process.platform}-${process.arch}`;

function projectTitled(path, name) {
  const project = createProject(path);
  project.commit({ writes: [put('game', { ...project.get('game', 'game'), name })] });
  project.close();
  return path;
}

describe.runIf(process.platform === 'linux')('build', () => {
  test('holds the player and the media in use, under a safe name, and zips with execute bits', async () => {
    const at = scratch();
    const project = projectTitled(at('a.tale'), '../Æon: 迷宮/2?');
    writeFileSync(
      at('unused.png'),
      makePng(2, 2, () => [9, 9, 9]),
    );
    cliJson(['import', project, at('unused.png')]);
    const { executable, folder, zip } = cliJson(['build', project, '--target', target, '--out', at('out'), '--zip']);
    expect([dirname(folder), basename(executable)]).toEqual([at('out'), 'Æon 迷宮 2']);
    expect(statSync(executable).mode & 0o111).toBe(0o111);
    expect(readdirSync(join(folder, 'resources'))).toEqual(['app']);

    const files = contentsOf(join(folder, 'resources', 'app'));
    expect(Object.values(files).join()).not.toMatch(/better.sqlite3|vuetify|cm-editor/i);
    const used = ['picture', 'sound']
      .flatMap((kind) => cliJson(['list', project, kind]))
      .filter(({ name }) => name !== 'unused');
    expect(Object.keys(files).filter((name) => name.includes('media'))).toHaveLength(
      new Set(used.map(({ image, file }) => image ?? file)).size,
    );
    expect(readFileSync(join(folder, 'CREDITS.txt'), 'utf8')).toMatch(
      /game-icons\.net[^]*FluidR3Mono[^]*Open Font License/,
    );
    expect(files['renderer/font-licences.txt']).toContain('SIL OPEN FONT LICENSE');

    const entries = await new ZipReader(new BlobReader(new Blob([readFileSync(zip)])), {
      useWebWorkers: false,
    }).getEntries();
    const packed = entries.find(({ filename }) => filename === `${basename(folder)}/Æon 迷宮 2.run`);
    expect([packed.executable, packed.uncompressedSize]).toEqual([true, statSync(`${executable}.run`).size]);
  });

  test('replaces an earlier build, keeps the author’s files, and leaves other folders alone', () => {
    const at = scratch();
    const project = projectTitled(at('a.tale'), 'resources');
    const { folder, executable } = cliJson(['build', project, '--out', at('out')]);
    writeFileSync(join(folder, 'manual.txt'), 'mine');
    const whole = readFileSync(join(folder, 'resources.pak'));
    writeFileSync(join(folder, 'resources.pak'), Buffer.alloc(whole.length));
    cliJson(['build', project, '--out', at('out')]);
    expect(readFileSync(join(folder, 'resources.pak')).equals(whole)).toBe(true);
    expect([readFileSync(join(folder, 'manual.txt'), 'utf8'), statSync(executable).isFile()]).toEqual(['mine', true]);
    expect(readdirSync(at('out'))).toEqual([basename(folder)]);

    mkdirSync(at('other', basename(folder)), { recursive: true });
    writeFileSync(at('other', basename(folder), 'thesis.txt'), 'mine');
    expect(cli(['build', project, '--out', at('other')])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/not from an earlier build/),
    });
    expect(existsSync(at('other', basename(folder), 'thesis.txt'))).toBe(true);
  });
});

describe('a web build', () => {
  const build = (project, out) => cliJson(['build', project, '--target', 'web', '--out', out, '--zip']);

  test('has the same bytes each time, its page at the top of the zip, and little code', async () => {
    const at = scratch();
    const project = projectTitled(at('a.tale'), '</title><script>$&');
    const [first, second] = [build(project, at('first')), build(project, at('second'))];
    expect(readFileSync(first.zip).equals(readFileSync(second.zip))).toBe(true);
    const entries = await entriesOf(first.zip);
    expect(entries['index.html'].bytes.toString()).toContain('<title>&lt;/title&gt;&lt;script&gt;$&amp;</title>');
    const code = Object.entries(entries).filter(([name]) => /\.(js|css|html)$/.test(name));
    expect(code.length).toBeGreaterThan(2);
    expect(code.reduce((sum, [, { bytes }]) => sum + gzipSync(bytes).length, 0)).toBeLessThan(1_500_000);
  });

  test('is refused while the project has errors', () => {
    const at = scratch();
    const project = projectWith(at(), { 'monster/orc': { hp: '2d' } });
    expect(cli(['build', project, '--target', 'web', '--out', at('out')])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/it has an error[^]*Orc/),
    });
    expect(existsSync(at('out'))).toBe(false);
  });

  test('does not replace a zip that it did not make', () => {
    const at = scratch();
    const project = projectTitled(at('a.tale'), 'Keep');
    writeFileSync(at('Keep-web.zip'), 'mine');
    expect(cli(['build', project, '--target', 'web', '--out', at(), '--zip']).stderr).toMatch(
      /not from an earlier build/,
    );
    expect(readFileSync(at('Keep-web.zip'), 'utf8')).toBe('mine');
  });
});
