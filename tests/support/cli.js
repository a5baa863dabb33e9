import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { electron, root } from './paths.js';

/** Root ignores permissions, unless it is started without the right to. */
export const obeyingPermissions =
  process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search', '--inh-caps=-all'] : [];

export function cli(values, { input, cwd, prefix = [], env, timeout } = {}) {
  const [program, ...rest] = [...prefix, electron, join(root, 'out', 'main', 'cli.cjs'), ...values];
  const options = {
    input,
    cwd,
    timeout,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ...env },
  };
  const { status, stdout, stderr } = spawnSync(program, rest, options);
  return { status, stdout, stderr };
}

/** Runs a command that must succeed, and returns its JSON. */
export function cliJson(values, options) {
  const { status, stdout, stderr } = cli([...values, '--json'], options);
  if (status !== 0) throw new Error(`talewright ${values.join(' ')} exited with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** For a command that needs this process to go on, as its server or to stop it. */
export function startCli(values, env) {
  let child;
  const done = new Promise((resolve) => {
    const options = { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ...env } };
    child = execFile(electron, [join(root, 'out', 'main', 'cli.cjs'), ...values], options, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
  });
  return { child, done };
}
