/* Files that each released format wrote. They are never made again: every later version must open them as they are. */
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { currentFormat, upgradedRecords, upgradedSave } from '#shared/content/format.ts';
import { mediaOf } from '#shared/content/references.ts';
import { upgrades } from '#shared/content/upgrades.ts';
import { locations } from '../../main/files/locations.ts';
import { readJson } from '../../main/files/read-input.ts';
import { withProject } from '../../main/project/project-file.ts';
import { Player } from '../support/games.js';
import { root } from '../support/paths.js';
import { contentsOf, scratch } from '../support/scratch.js';

const fixtures = join(root, 'tests', 'fixtures');
const fixture = (format, name) => join(fixtures, `format-${format}`, name);

function copyOfProject(format) {
  const path = scratch()('Old.tale');
  copyFileSync(fixture(format, 'project.tale'), path);
  return path;
}

describe.each(Array.from({ length: currentFormat }, (_, index) => index + 1))('format %i', (format) => {
  test('a project opens with every value that it had, its defaults included', () =>
    withProject(copyOfProject(format), 'edit', (project) => {
      const written = Object.entries(JSON.parse(gunzipSync(readFileSync(fixture(format, 'records.json.gz')))));
      const stored = written.flatMap(([kind, records]) => records.map((body) => ({ kind, body })));
      for (const { kind, body } of upgradedRecords(stored, format)) {
        expect(project.get(kind, body.id), `${kind} ${body.id}`).toMatchObject(body);
        for (const hash of mediaOf(kind, body)) expect(project.media(hash)).toBeDefined();
      }
      expect(stored.length).toBeGreaterThan(900);
    }));

  test('a save made in a fight, in the middle of a song, loads whole and plays on', () =>
    withProject(copyOfProject(format), 'read', (project) => {
      const save = readJson(fixture(format, 'save.json'));
      const player = new Player(project, { save });
      expect(player.session.save()).toMatchObject(upgradedSave(save, format));
      expect(player.choose('auto').eventsOf('roundBegan')).toHaveLength(1);
    }));
});

describe('under a later version', () => {
  async function laterVersion(upgrade) {
    vi.resetModules();
    vi.doMock('#shared/content/upgrades.ts', () => ({ upgrades: [...upgrades, upgrade] }));
    onTestFinished(() => vi.doUnmock('#shared/content/upgrades.ts'));
    const paths = [
      '../../main/project/project-file.ts',
      '../../main/project/text-reader.ts',
      '../../shared/state/saves.ts',
    ];
    return Object.assign({}, ...(await Promise.all(paths.map((path) => import(path)))));
  }

  const renaming = {
    record: ({ kind, body }) => [{ kind, body: body.id === 'orc' ? { ...body, name: 'Uruk' } : body }],
  };
  const orcIn = (version, path, purpose) =>
    version.withProject(path, purpose, (file) => file.summary('monster', 'orc').name);

  test('reading a project leaves its file alone, and editing it backs it up first, once', async () => {
    const [later, path] = [await laterVersion(renaming), copyOfProject(currentFormat)];
    const before = contentsOf(dirname(path));
    expect([await orcIn(later, path, 'read'), contentsOf(dirname(path))]).toEqual(['Uruk', before]);
    expect([await orcIn(later, path, 'edit'), await orcIn(later, path, 'edit')]).toEqual(['Uruk', 'Uruk']);
    const backup = `Old (format ${currentFormat}).tale`;
    expect(readdirSync(dirname(path)).sort()).toEqual([backup, 'Old.tale']);
    expect(await orcIn({ withProject }, join(dirname(path), backup), 'edit')).toBe('Orc');
    await expect(orcIn({ withProject }, path, 'read')).rejects.toThrow(/newer version/);
  });

  test('an upgrade that fails changes nothing', async () => {
    const later = await laterVersion({
      record: ({ kind, body }) => [{ kind, body: body.id === 'wolf' ? { ...body, size: 'big' } : body }],
    });
    const path = copyOfProject(currentFormat);
    await expect(orcIn(later, path, 'edit')).rejects.toThrow(/Cannot bring .* up to date.*size/);
    expect(await orcIn({ withProject }, path, 'read')).toBe('Orc');
  });

  test('text forms and saves are upgraded as they are read', async () => {
    const later = await laterVersion({ ...renaming, save: (save) => ({ ...save, version: 'upgraded' }) });
    const { records } = later.readTextForm(join(locations.templates, 'classic'));
    expect(records.find(({ record }) => record.id === 'orc').record.name).toBe('Uruk');
    expect(later.parseSave(readJson(fixture(currentFormat, 'save.json')))).toMatchObject({
      format: currentFormat + 1,
      version: 'upgraded',
    });
  });
});
