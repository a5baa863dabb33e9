import { test } from 'vitest';
import { killDuringEdits } from '../support/kills.js';
import { scratch } from '../support/scratch.js';

test('200 kills during edits lose nothing', () => killDuringEdits(scratch()('a.tale'), 200));
