/* npm run bench -- [--json] [group…] */
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { scratchFolder } from '../support/paths.js';
import { battleRows } from './battles.js';
import { buildRows } from './build.js';
import { editingRows } from './editing.js';
import { commandRows } from './features/commands.js';
import { editorRows } from './features/editor.js';
import { gameRows } from './features/games.js';
import { formulaRows } from './formulas.js';
import { pictureRows } from './pictures.js';
import { scaleRows } from './scale.js';
import { viewRows } from './view.js';
import { windowRows } from './windows.js';

const groups = {
  formulas: formulaRows,
  battles: battleRows,
  pictures: pictureRows,
  windows: windowRows,
  editing: editingRows,
  view: viewRows,
  build: buildRows,
  scale: scaleRows,
};
/** These take long, and run only when named. */
const onRequest = { commands: commandRows, editor: editorRows, games: gameRows };
const known = { ...groups, ...onRequest };
const { values, positionals } = parseArgs({ options: { json: { type: 'boolean' } }, allowPositionals: true });

const folder = scratchFolder();
const rows = [];
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(groups)) {
    if (!known[name]) throw new Error(`The groups are: ${Object.keys(known).join(', ')}`);
    console.error(`Measuring ${name}…`);
    rows.push(...(await known[name](folder)));
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}

if (values.json) console.log(JSON.stringify(rows));
else {
  console.log('| What | Ours | Against | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |');
  for (const { name, ours, theirs, ratio, bound, target, met } of rows) {
    console.log(
      `| ${name} | ${ours} | ${theirs} | ${ratio.toFixed(2)}× | ${bound} ${target}× | ${met ? 'yes' : 'no'} |`,
    );
  }
}
