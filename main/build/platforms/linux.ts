import type { Cargo } from '../cargo.ts';
import { below, textPart } from '../parts.ts';
import type { Runtime } from '../runtime.ts';
import { appParts, noticeParts } from './desktop.ts';
import type { Layout } from './desktop.ts';

/** Electron stops before any of our code runs if it cannot make its sandbox, so a script looks first. */
const launcher = `#!/bin/sh
game=$(readlink -f "$0")
if [ "$(id -u)" = 0 ] || ! { unshare -Ur true 2>/dev/null || [ -u "$(dirname "$game")/chrome-sandbox" ]; }; then
  echo "Starting without Chromium's sandbox, which needs a user who is not root and may make user namespaces." >&2
  set -- --no-sandbox "$@"
fi
unset ELECTRON_RUN_AS_NODE
exec "$game.run" "$@"
`;

export function linuxLayout(cargo: Cargo, { parts, executable }: Runtime): Layout {
  const others = [
    ...parts.filter(({ path }) => path !== executable),
    ...below('resources/app', appParts(cargo)),
    ...noticeParts(cargo, '~/.config', 'resources/app'),
  ];
  const isTaken = others.some(({ path }) => path.split('/')[0]!.toLowerCase() === cargo.name.toLowerCase());
  const start = isTaken ? `${cargo.name} game` : cargo.name;
  const binary = { ...parts.find(({ path }) => path === executable)!, path: `${start}.run` };
  return { parts: [{ ...textPart(start, launcher), isExecutable: true }, binary, ...others], start };
}
