import { readFileSync, writeFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { cliJson } from './cli.js';

export const entriesOfPo = (path) => Object.values(po.parse(readFileSync(path)).translations).flatMap(Object.values);

/** Exports a PO file and fills in these texts, as a translator's tool would. */
export function translatedPo(project, language, texts) {
  const path = `${project}.${language}.po`;
  cliJson(['export', project, '--format', 'po', '--language', language, '--out', path]);
  const file = po.parse(readFileSync(path));
  for (const entry of Object.values(file.translations).flatMap(Object.values))
    if (texts[entry.msgid]) entry.msgstr = [texts[entry.msgid]];
  writeFileSync(path, po.compile(file));
  return path;
}
