/* A million commands from a bot that does anything. */
import { expect, test } from 'vitest';
import { allOf } from '#shared/content/library.ts';
import { Session } from '#shared/engine/session.ts';
import { teleport } from '#shared/engine/travel.ts';
import { oneOf, randomStateFrom, SeededDice } from '#shared/formula/dice.ts';
import { growTo } from '#shared/rules/growth.ts';
import { Game } from '#shared/state/game.ts';
import { optionsOf } from '#shared/state/prompt.ts';
import { partyOf } from '#shared/state/state.ts';
import { logLines } from '#shared/text/events.ts';
import { promptHeading, wordedOption } from '#shared/text/prompts.ts';
import { Wording } from '#shared/text/wording.ts';
import { readTemplate } from '../../main/project/templates.ts';
import { libraryOf } from '../../main/project/text-reader.ts';
import { randomProject } from '../support/random-projects.js';
import { randomCommand } from '../support/random-player.js';

/** Random projects name a missing record, `gone`, which loading drops. */
const withoutGone = (session) =>
  JSON.parse(JSON.stringify(session.save()), (_key, value) =>
    Array.isArray(value) ? value.filter((each) => each?.id !== 'gone') : value,
  );

function playAtRandom(library, seed, commands, prepare = () => {}) {
  const [game, words, dice] = [new Game(library), new Wording(library), new SeededDice(randomStateFrom(seed))];
  const happened = new Set();
  let session;
  for (let step = 0; step < commands; step++) {
    if (step % 500 === 0 || session.prompt.type === 'over') {
      session = Session.begin(game, seed + step);
      session.apply(() => prepare(session, dice));
      if (session.prompt.type === 'over') return happened;
    }
    const where = `seed ${seed}, command ${step}`;
    const command = randomCommand(session.prompt, dice, ['CAGED', 'steps', '']);
    const twin = step % 50 === 0 && Session.load(game, JSON.parse(JSON.stringify(session.save())));
    const events = session.send(command);
    if (twin) {
      twin.send(command);
      expect(withoutGone(twin), where).toEqual(withoutGone(session));
    }
    const { prompt } = session;
    const said = JSON.stringify([
      logLines(words, events),
      promptHeading(words, prompt),
      optionsOf(prompt).map((each) => wordedOption(words, each)),
    ]);
    if (/undefined|NaN|∞/.test(said)) throw new Error(`${where}: ${said}`);
    for (const event of events) happened.add(event.type === 'fault' ? `fault: ${event.message}` : event.type);
  }
  return happened;
}

test('500,000 over the sample, dropped on any of its maps at any level, meet no mistake', () => {
  const library = libraryOf(readTemplate('sample'));
  const anywhere = ({ run, state }, dice) => {
    const map = oneOf(dice, allOf(library, 'map'));
    const level = dice.roll(1, 16);
    for (const member of partyOf(state)) growTo(run, member, level);
    state.frames.length = 1;
    teleport(run, { map: map.id, x: dice.roll(1, map.width) - 1, y: dice.roll(1, map.height) - 1 }, 0, 'The test');
  };
  const happened = [...playAtRandom(library, 1, 500_000, anywhere)];
  expect(happened.filter((each) => each.startsWith('fault'))).toEqual([]);
  expect(happened).toEqual(expect.arrayContaining(['won', 'chestFound', 'questAdvanced', 'recognised', 'notesPlayed']));
});

test('500,000 over 500 random projects break nothing', () => {
  const happened = new Set();
  for (let seed = 1; seed <= 500; seed++)
    for (const type of playAtRandom(randomProject(seed), seed, 1000)) happened.add(type.split(':')[0]);
  expect(happened.size).toBeGreaterThan(80);
});
