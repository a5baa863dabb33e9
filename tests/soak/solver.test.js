import { expect, test } from 'vitest';
import { bothAnswers } from '../support/small-games.js';

test('the solver agrees with a plain search of 5,000 small games', () => {
  for (let seed = 1001; seed <= 6000; seed++) {
    const answers = bothAnswers(seed);
    if (answers) expect(answers.solver).toEqual(answers.plain);
  }
}, 1_200_000);
