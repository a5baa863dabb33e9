import { exec, execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { messageOf, Refusal } from '#shared/content/refusal.ts';
import type { Target } from '#shared/targets.ts';
import { canLink } from './parts.ts';

/** A program that can sign a macOS bundle with no certificate, and its arguments. */
function adHocSigner(): string[] | undefined {
  if (process.platform === 'darwin') return ['codesign', '--force', '--deep', '--sign', '-'];
  return canLink && spawnSync('rcodesign', ['--version']).status === 0 ? ['rcodesign', 'sign'] : undefined;
}

/** What the author must know before building for this target with no signing command of their own. */
export function signingAdvice(target: Target): string | undefined {
  if (!target.startsWith('darwin') || adHocSigner()) return undefined;
  const remedy = canLink
    ? 'Install rcodesign here and build again, or'
    : 'Use the zip, since Windows cannot hold its links in a folder, and';
  return `Nothing here can sign a macOS game, and macOS will call it damaged until it is signed. ${remedy} run this on a Mac: codesign --force --deep --sign - GAME.app`;
}

/** The author's command finds the path in GAME, so that no title becomes part of a command. */
export async function sign(
  target: Target,
  path: string,
  command: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  const [program, ...values] = command || !target.startsWith('darwin') ? [] : (adHocSigner() ?? []);
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  try {
    if (command) await promisify(exec)(command, { env: { ...env, GAME: path }, signal });
    else if (program) await promisify(execFile)(program, [...values, path], { signal });
  } catch (error) {
    signal.throwIfAborted();
    throw new Refusal(`Signing failed, so nothing was built. ${messageOf(error).trim()}`);
  }
}
