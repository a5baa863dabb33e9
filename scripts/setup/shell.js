import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..', '..');
/** A package that npm has installed is bundled already, and has no sources. */
export const isCheckout = existsSync(join(root, 'editor.config.ts'));

/** What set-up has fetched or noted. Deleting it is always safe. */
export const cache = isCheckout
  ? join(root, '.cache')
  : join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'talewright');

/** Set-up cannot go on. The message says what the user should do. */
export class SetupError extends Error {}

/** @param {string} message */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * Runs a program with its output on stderr, which keeps stdout for the command line's results.
 * @param {string} program
 * @param {string[]} values
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, values, options) {
  const { status, error } = spawnSync(program, values, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0)
    throw new SetupError(`“${[program, ...values].join(' ')}” failed${error ? `: ${error.message}` : '.'}`);
}

/**
 * What a program prints, or nothing if it fails or is not there.
 * @param {string} program
 * @param {string[]} values
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string | undefined}
 */
export function outputOf(program, values, options) {
  const { status, stdout } = spawnSync(program, values, { maxBuffer: 2 ** 28, ...options });
  return status === 0 ? String(stdout) : undefined;
}

/**
 * Does `work` unless the stamp file says that it was done for this `version` of its inputs.
 * @param {string} stamp
 * @param {string} version
 * @param {() => void} work
 * @returns {void}
 */
export function unlessDone(stamp, version, work) {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === version) return;
  work();
  mkdirSync(join(stamp, '..'), { recursive: true });
  writeFileSync(stamp, version);
}

/**
 * The path of a development tool's script.
 * @param {string} path
 * @returns {string}
 */
export function tool(path) {
  // npm may have put an installed package's peers beside it, rather than inside it.
  const [inside, beside] = [join(root, 'node_modules', path), join(root, '..', path)];
  return isCheckout || existsSync(join(root, 'node_modules', String(path.split('/')[0]))) ? inside : beside;
}
