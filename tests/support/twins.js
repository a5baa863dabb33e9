import { expect } from 'vitest';
import { Session } from '#shared/engine/session.ts';
import { randomStateFrom, SeededDice } from '#shared/formula/dice.ts';
import { Game } from '#shared/state/game.ts';
import { optionsOf } from '#shared/state/prompt.ts';
import { logLines } from '#shared/text/events.ts';
import { promptHeading, wordedOption } from '#shared/text/prompts.ts';
import { Wording } from '#shared/text/wording.ts';
import { libraryWith } from './games.js';
import { randomCommand } from './random-player.js';

/**
 * A bot plays one game straight through, and a twin that is saved and loaded at every prompt. They must stay
 * equal, and plain data, and everything must have words. Returns how often each type of event happened.
 */
export function playTwins(library, seed, commands) {
  const game = new Game(library);
  const words = new Wording(library);
  const dice = new SeededDice(randomStateFrom(seed));
  const tally = {};
  let straight, twin;
  for (let step = 0; step < commands; step++) {
    if (!straight || straight.prompt.type === 'over') {
      [straight, twin] = [0, 1].map(() => Session.begin(game, seed + step));
      straight.takeEvents();
    }
    twin = Session.load(game, JSON.parse(JSON.stringify(twin.save())));
    const command = randomCommand(straight.prompt, dice, ['steps', 'no idea', 'HOME', '']);
    const events = straight.send(command);
    const where = `seed ${seed}, command ${step}`;
    expect(JSON.stringify(twin.send(command)), where).toBe(JSON.stringify(events));
    expect(JSON.parse(JSON.stringify(twin.state)), where).toEqual(straight.state);
    const { prompt } = straight;
    const said = [
      logLines(words, events),
      promptHeading(words, prompt),
      optionsOf(prompt).map((each) => wordedOption(words, each)),
    ];
    expect(JSON.stringify(said), where).not.toMatch(/\{\w+\}|undefined|NaN/);
    for (const { type } of events) tally[type] = (tally[type] ?? 0) + 1;
  }
  return tally;
}

/** In the town, the cellars and the crypt. */
export const starts = [
  { map: 'town', x: 5, y: 5 },
  { map: 'cellars', x: 5, y: 1 },
  { map: 'crypt', x: 3, y: 1 },
];

/** The Classic template from another square, and with `level` a party that knows every spell up to it. */
export function startingAt(start, level) {
  const callings = {
    brannoc: 'sorcerer',
    isolde: 'wizard',
    sable: 'archmage',
    wren: 'bard',
    maelis: 'conjurer',
    orrin: 'magician',
  };
  const hero = level
    ? Object.fromEntries(
        Object.entries(callings).map(([id, calling]) => [
          id,
          { class: calling, level, gold: 9000, pools: { mana: 900 } },
        ]),
      )
    : {};
  return libraryWith({ game: { game: { start } }, hero });
}
