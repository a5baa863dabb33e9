/* A project whose every text is hostile, through every export and build. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { expect, test } from 'vitest';
import { allOf } from '#shared/content/library.ts';
import { listedKinds } from '#shared/content/records.ts';
import { withProject } from '../../main/project/project-file.ts';
import { cliJson } from '../support/cli.js';
import { hostileText, makeHostileProject } from '../support/hostile.js';
import { scratch } from '../support/scratch.js';

const recordsOf = (path) => withProject(path, 'read', (file) => listedKinds.flatMap((kind) => allOf(file, kind)));
const strays = (folder, allowed) => readdirSync(folder).filter((name) => !allowed.includes(name));

test('it has no errors, and its tables hold no formula and come back unchanged', () => {
  const at = scratch();
  const project = makeHostileProject(at('a.tale'));
  expect(cliJson(['check', project]).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  for (const kind of listedKinds.filter((each) => each !== 'table' && each !== 'translation')) {
    cliJson(['export', project, '--format', 'csv', '--kind', kind, '--out', at('a.csv')]);
    expect(readFileSync(at('a.csv'), 'utf8'), kind).not.toMatch(/(^|,)"?=1\+1/m);
    expect(cliJson(['import', project, at('a.csv'), '--kind', kind]), kind).toMatchObject({ added: {}, updated: {} });
  }
  cliJson(['export', project, '--format', 'xlsx', '--out', at('a.xlsx')]);
  expect(
    execFileSync('unzip', ['-p', at('a.xlsx'), 'xl/worksheets/*'], { encoding: 'utf8', maxBuffer: 2 ** 28 }),
  ).not.toMatch(/<f[ >]|<script/);
  const { added, updated } = cliJson(['import', project, at('a.xlsx')]);
  expect([added, updated]).toEqual([{}, {}]);
});

test('its text form, translation, spell book and BTCS files keep it as text, and stay in their folders', async () => {
  const at = scratch();
  const project = makeHostileProject(at('a.tale'));
  const exported = (format, out, ...more) =>
    cliJson(['export', project, '--format', format, '--out', at(out), ...more]);
  exported('text', 'form');
  cliJson(['import', at('b.tale'), at('form')]);
  expect(await recordsOf(at('b.tale'))).toEqual(await recordsOf(project));
  exported('po', 'de.po', '--language', 'de');
  expect(Object.keys(po.parse(readFileSync(at('de.po'))).translations['monster/orc name'])).toEqual([
    `${hostileText} Orc`,
  ]);
  exported('spellbook', 'spells.html');
  expect(readFileSync(at('spells.html'), 'utf8')).not.toMatch(/<script|<img src=x/);
  exported('btcs', 'btcs');
  expect(strays(at(), ['a.tale', 'b.tale', 'form', 'de.po', 'spells.html', 'btcs'])).toEqual([]);
});

test('the Lab’s commands take it', () => {
  const project = makeHostileProject(scratch()('a.tale'));
  expect(cliJson(['simulate', project, '--versus', '2 orc', '--battles', '20']).damage[0].who).toContain(hostileText);
  expect(cliJson(['solve', project, '--goal', 'town:5,4']).verdict).toBe('reachable');
});
