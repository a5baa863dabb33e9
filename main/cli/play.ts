import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Command } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { facings } from '#shared/content/grid.ts';
import { messageOf, Refusal } from '#shared/content/refusal.ts';
import { Session } from '#shared/engine/session.ts';
import { terrainOf } from '#shared/rules/surroundings.ts';
import type { GameEvent } from '#shared/state/events.ts';
import { Game } from '#shared/state/game.ts';
import { optionsOf } from '#shared/state/prompt.ts';
import { parseSave } from '#shared/state/saves.ts';
import { partyOf } from '#shared/state/state.ts';
import { logLines } from '#shared/text/events.ts';
import { promptHeading, wordedOption } from '#shared/text/prompts.ts';
import { sheetOf } from '#shared/text/sheets.ts';
import { Wording } from '#shared/text/wording.ts';
import { cannot, onFile } from '../files/file-errors.ts';
import { readJson } from '../files/read-input.ts';
import { withProject } from '../project/project-file.ts';
import { jsonOption, print, printJson, seedOption, tell, type JsonFlag } from './output.ts';
import { readInputLine } from './play-commands.ts';

type Show = (session: Session, words: Wording, events: GameEvent[], error?: string) => void;

const showAsJson: Show = ({ prompt, state, run }, words, events, error) => {
  const { map, x, y, facing } = state.world;
  const options = optionsOf(prompt).map((option) => ({ ...option, ...wordedOption(words, option) }));
  printJson({
    error,
    events,
    log: logLines(words, events).map(({ text }) => text),
    prompt: { ...prompt, heading: promptHeading(words, prompt), options },
    place: { map, x, y, facing: facings[facing] },
    party: partyOf(state).map((member) => sheetOf(words, run, member)),
  });
};

const showAsText: Show = ({ prompt, state, run }, words, events, error) => {
  if (error) return tell(error);
  const lines = logLines(words, events).map(({ text }) => text);
  if (prompt.type === 'explore') {
    const { map, x, y, facing } = state.world;
    const ahead = terrainOf(run)?.side(state.world, facing);
    lines.push(
      `${words.name('map', map)} ${x},${y}, facing ${facings[facing]}. Ahead: ${ahead === 'secret' ? 'wall' : ahead}.`,
    );
  }
  if (prompt.type === 'menu' && (prompt.topic.type === 'stance' || prompt.topic.type === 'who')) {
    const sheets = partyOf(state).map((member) => sheetOf(words, run, member));
    lines.push(
      sheets
        .map(({ name, pools }) => `${name} ${pools.map(({ current, maximum }) => `${current}/${maximum}`).join(' ')}`)
        .join(' | '),
    );
  }
  const options = optionsOf(prompt).map((option) => wordedOption(words, option));
  lines.push(promptHeading(words, prompt), prompt.type === 'over' ? prompt.text : '');
  lines.push(options.map(({ text, note }, index) => `[${index + 1}] ${text}${note && ` (${note})`}`).join('  '));
  print(lines.filter(Boolean).join('\n'));
};

function readSave(path: string): unknown {
  const value = readJson(path);
  try {
    return parseSave(value);
  } catch (error) {
    throw new Refusal(`Cannot load “${path}”. ${messageOf(error)}`);
  }
}

function writeSave(path: string, session: Session): void {
  try {
    if (existsSync(path)) readSave(path);
  } catch {
    throw cannot('save to', path, 'it exists, and is not a saved game');
  }
  onFile('save to', path, () => writeFileAtomic.sync(path, JSON.stringify(session.save())));
}

async function playFrom(first: Session, show: Show): Promise<void> {
  const words = new Wording(first.game.library);
  let session = first;
  show(session, words, session.takeEvents());
  for await (const line of createInterface({ input: process.stdin })) {
    try {
      const input = readInputLine(line, session.prompt, words);
      if (input.type === 'quit') break;
      if (input.type === 'save') writeSave(input.path, session);
      if (input.type === 'load') session = Session.load(session.game, readSave(input.path));
      show(session, words, 'path' in input ? session.takeEvents() : session.send(input));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      show(session, words, [], error.message);
    }
    if (session.prompt.type === 'over') break;
  }
  process.stdin.destroy();
}

export const playCommand = new Command('play')
  .description('play in the terminal')
  .argument('<file>', 'the project')
  .addOption(seedOption())
  .addOption(jsonOption('a command a line in; events and the prompt a line out'))
  .action((file: string, { seed, json }: JsonFlag & { seed?: number }) =>
    withProject(file, 'read', (project) => {
      const session = Session.begin(new Game(project), seed ?? randomInt(2 ** 31));
      if (!json)
        tell('w a s d move, q e step sideways, x turns round, a number chooses. /save FILE, /load FILE, /quit.');
      return playFrom(session, json ? showAsJson : showAsText);
    }),
  );
