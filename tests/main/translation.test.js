import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { put } from '#shared/content/diff.ts';
import { english } from '#shared/text/catalogue.ts';
import { wordingIn } from '#shared/text/translating.ts';
import { withProject } from '../../main/project/project-file.ts';
import { cli, cliJson } from '../support/cli.js';
import { Player, print, when } from '../support/games.js';
import { corridorWith, projectWith } from '../support/projects.js';
import { scratch } from '../support/scratch.js';
import { entriesOfPo, translatedPo } from '../support/translations.js';

const riddle = [
  print('A "door"\\ speaks.\nListen.'),
  { type: 'ask' },
  when({ type: 'replyIs', answers: ['breath'] }, [print('It opens.')], [print('It stays shut.')]),
];
const german = {
  'A "door"\\ speaks.\nListen.': 'Eine „Tür“\\ spricht.\nHör zu.',
  breath: 'Atem | Hauch',
  'It opens.': 'Sie öffnet sich.',
  Orc: 'Ork',
  'New game': 'Neues Spiel',
};

function translated() {
  const at = scratch();
  const project = projectWith(at(), corridorWith(riddle));
  const path = translatedPo(project, 'de', german);
  cliJson(['import', project, path]);
  return { at, project, path };
}

const inGerman = (project, use) => withProject(project, 'read', (file) => use(wordingIn(file, 'de')));
const answering = (project, answer) =>
  inGerman(project, ({ library }) => new Player(library).move('forward').reply(answer).log.join('\n'));

const changeRiddle = (project, script) =>
  withProject(project, 'write', (file) =>
    file.commit({
      writes: [
        put('special', { ...file.get('special', 'ahead'), script: script(file.get('special', 'ahead').script) }),
      ],
    }),
  );

test('a PO file has the game’s text and the player’s phrases, and comes back as it went', () => {
  const { project, path } = translated();
  expect(entriesOfPo(path).map(({ msgid }) => msgid)).toEqual(
    expect.arrayContaining([...Object.keys(german), ...Object.values(english)]),
  );
  const before = readFileSync(path, 'utf8');
  expect(readFileSync(translatedPo(project, 'de', {}), 'utf8')).toBe(before);
});

test('the game is played in translation, with every right answer', async () => {
  const { project } = translated();
  for (const answer of ['ATEM', 'hauch', 'breath'])
    expect(await answering(project, answer)).toMatch(/Eine „Tür“\\ spricht\.\nHör zu\.[^]*Sie öffnet sich\./);
  expect(await answering(project, 'Luft')).toContain('It stays shut.');
  expect(await inGerman(project, (words) => [words.name('monster', 'orc'), words.say('screen.newGame')])).toEqual([
    'Ork',
    'Neues Spiel',
  ]);
});

test('text that moves keeps its translation; text that changes is marked stale and shown as written', async () => {
  const { project } = translated();
  await changeRiddle(project, ([first, ...rest]) => [
    rest[0],
    { ...rest[1], then: [{ ...rest[1].then[0], text: 'It creaks open.' }] },
    first,
  ]);
  expect(await answering(project, 'Atem')).toMatch(/It creaks open\.[^]*spricht/);
  await changeRiddle(project, (script) => [script[2], script[0], script[1]]);
  const stale = entriesOfPo(translatedPo(project, 'de', {})).filter(({ comments }) => comments?.flag === 'fuzzy');
  expect(stale).toMatchObject([
    { msgid: 'It creaks open.', msgstr: ['Sie öffnet sich.'], comments: { previous: 'msgid "It opens."' } },
  ]);
});

test.each([
  ['a blank that the original lacks', (text) => text.replace('Neues Spiel', '{Spiel}'), /New game.*\{Spiel\}/],
  ['no language', (text) => text.replace('Language: de', 'Language: '), /does not say its language/],
  [
    'another program’s text',
    () => 'msgid ""\nmsgstr "Language: de\\n"\n\nmsgid "File"\nmsgstr "Datei"\n',
    /none of its entries/,
  ],
  ['no entries at all', () => '<html>Not found</html>', /not a PO file/],
])('a file with %s is refused', (_what, change, message) => {
  const { at, project, path } = translated();
  writeFileSync(at('changed.po'), change(readFileSync(path, 'utf8')));
  expect(cli(['import', project, at('changed.po')])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});
