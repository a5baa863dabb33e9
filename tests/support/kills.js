import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect } from 'vitest';
import { randomStateFrom, SeededDice } from '#shared/formula/dice.ts';
import { withProject } from '../../main/project/project-file.ts';
import { createProject } from '../../main/project/templates.ts';
import { electron, root } from './paths.js';

export const editingProcess = [electron, join(root, 'tests', 'support', 'editing-process.js')];

/** The file is sound, and holds the last edit that was acknowledged or the one after, whole. */
export async function expectEditsKept(path, output) {
  const acknowledged = Number(output.trim().split('\n').at(-1));
  const [first, last] = await withProject(path, 'read', (project) =>
    ['a', 'b'].map((id) => Number(project.get('flag', id).name)),
  );
  expect(last).toBe(first);
  expect([0, 1]).toContain(first - acknowledged);
  const database = new Database(path);
  expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
  database.close();
}

export async function killDuringEdits(path, times) {
  createProject(path).close();
  const dice = new SeededDice(randomStateFrom(times));
  for (let time = 0; time < times; time++) {
    const child = spawn(editingProcess[0], [editingProcess[1], path], { stdio: ['ignore', 'pipe', 'inherit'] });
    let output = '';
    child.stdout.on('data', (text) => (output += text));
    await once(child.stdout, 'data');
    setTimeout(() => child.kill('SIGKILL'), dice.roll(1, 60));
    await once(child, 'close');
    await expectEditsKept(path, output);
  }
}
