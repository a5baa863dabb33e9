import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, cliJson } from '../../support/cli.js';
import { makePng } from '../../support/pictures.js';
import { rowsBySize } from './sizes.js';

async function tour(project, folder, time) {
  const at = (name) => join(folder, name);
  const exported = (format, out, ...more) => ['export', project, '--format', format, '--out', at(out), ...more];
  writeFileSync(
    at('art.png'),
    makePng(320, 200, (x, y) => [x & 255, y, 0]),
  );
  const versus = `4 ${cliJson(['list', project, 'monster'])[0].name}`;
  const commands = {
    list: ['list', project, 'item'],
    check: ['check', project],
    'export a table': exported('csv', 'items.csv', '--kind', 'item'),
    'import that table': ['import', project, at('items.csv'), '--kind', 'item'],
    'export a sheet': exported('xlsx', 'monsters.xlsx', '--kind', 'monster'),
    'import that sheet': ['import', project, at('monsters.xlsx'), '--kind', 'monster'],
    'export for translation': exported('po', 'de.po', '--language', 'de'),
    'import that translation': ['import', project, at('de.po')],
    'export the spellbook': exported('spellbook', 'spells.html'),
    'decode a picture': ['picture', at('art.png'), '--out', at('decoded.png')],
    roll: ['roll', '3d6 + char.level', '--times', '100000'],
    'import a picture': ['import', project, at('art.png')],
    play: ['play', project, '--seed', '1'],
    simulate: ['simulate', project, '--versus', versus],
    solve: ['solve', project],
    campaign: ['campaign', project, '--games', '1'],
  };
  for (const [name, values] of Object.entries(commands)) {
    await time(name, () => {
      const { status, stderr } = cli(values, { input: '' });
      if (status !== 0) throw new Error(`${name} failed: ${stderr}`);
    });
  }
}

export const commandRows = (folder) => rowsBySize(folder, 'Command line', tour);
