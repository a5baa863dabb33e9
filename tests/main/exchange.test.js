/* Records that go between projects, and backups. */
import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { checkProject } from '#shared/analysis/project-index.ts';
import { put, remove } from '#shared/content/diff.ts';
import { Grid } from '#shared/content/grid.ts';
import { newRecord } from '#shared/content/records.ts';
import { tallyOf } from '#shared/content/tally.ts';
import { Backups, restoring } from '../../main/project/backups.ts';
import { bundleAsText, bundleFromText, bundleOf, receive } from '../../main/project/bundle.ts';
import { ProjectFile } from '../../main/project/project-file.ts';
import { createProject } from '../../main/project/templates.ts';
import { print } from '../support/games.js';
import { projectWith } from '../support/projects.js';
import { scratch } from '../support/scratch.js';

function open(path) {
  const project = existsSync(path) ? ProjectFile.open(path, 'edit') : createProject(path);
  onTestFinished(() => project.close());
  return project;
}

test('a pasted map brings what it needs, and changes nothing that was there', () => {
  const at = scratch();
  const source = open(
    projectWith(at(), {
      'map/den': { name: 'Den', width: 2, height: 1, wallSet: 'sewer', specials: { '1,0': 'lair' } },
      'special/lair': {
        name: 'Lair',
        script: [
          { type: 'fight', groups: [{ monster: 'grue' }, { monster: 'orc' }] },
          print('{flags.fed}'),
          { type: 'setFlag', flag: 'fed' },
          { type: 'teleport', to: { map: 'den' } },
        ],
      },
      'monster/grue': { name: 'Grue' },
      'monster/orc': { hp: '99' },
      'flag/fed': { name: 'Fed' },
    }),
  );
  const target = open(at('b.tale'));
  const text = bundleAsText(bundleOf(source, [{ kind: 'map', id: 'den' }]));
  const taken = receive(target, bundleFromText(text));
  expect(tallyOf(target, taken.writes)).toMatchObject({
    added: { map: 1, special: 1, monster: 1, flag: 1, wallset: 1 },
    updated: {},
  });
  target.commit(taken);
  expect(checkProject(target)).toEqual([]);
  expect(target.get('monster', 'orc').hp).toBe('3d6');
  expect(target.media(target.get('picture', target.get('wallset', 'sewer').floor).image)).toBeDefined();

  const again = receive(target, bundleFromText(text));
  expect(tallyOf(target, again.writes)).toEqual({ added: { map: 1 }, updated: {} });
  target.commit(again);
  const copy = target.get('map', again.wanted[0].id);
  expect([copy.name, new Grid(target, copy).placements()[0].special]).toEqual(['Den copy', 'lair']);
  expect(() => bundleFromText('Dear Ann')).toThrow(/holds no records/);
});

test('backups thin out with age, and one can be restored with its files', async () => {
  const at = scratch();
  const [project, backups] = [open(at('a.tale')), new Backups(at('backups'))];
  const { image } = project.get('picture', project.get('monster', 'orc').picture);
  const start = Date.UTC(2020, 0, 1);
  await backups.make(project, start);
  project.commit({
    writes: [remove('picture', project.get('monster', 'orc').picture), put('flag', newRecord('flag', { id: 'new' }))],
  });
  project.dropUnusedMedia();
  for (let n = 0; n < 30; n++) await backups.make(project, start + 86_400_000 * 2 + n * 600_000);
  const all = backups.list(project.path);
  expect(all).toHaveLength(10 + 3 + 1);
  expect(backups.list().at(-1)).toMatchObject({ project: 'a', time: start });

  project.commit(restoring(project, open(backups.pathOf(all.at(-1).id))));
  expect([checkProject(project), project.get('flag', 'new'), project.media(image)?.length > 0]).toEqual([
    [],
    undefined,
    true,
  ]);
  expect(() => backups.pathOf('../a.tale')).toThrow(/no longer there/);
});
