#!/usr/bin/env node
import { join } from 'node:path';
import { asNode, launch, main, prepare } from './setup/prepare.js';
import { root } from './setup/shell.js';

// npm runs scripts in the project's folder, but paths mean what they do where the user typed them.
const isNpmScript = ['cli', 'start'].includes(process.env.npm_lifecycle_event ?? '');
const cwd = (isNpmScript ? process.env.INIT_CWD : undefined) ?? process.cwd();

main(() => launch([prepare(), join(root, 'out', 'main', 'cli.cjs'), ...process.argv.slice(2)], { env: asNode, cwd }));
