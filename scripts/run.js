/* Runs a TypeScript file on Electron's Node after the usual set-up: node scripts/run.js [--windows] FILE [arguments] */
import { asNode, launch, main, prepare } from './setup/prepare.js';

const values = process.argv.slice(2);
const windows = values[0] === '--windows';

main(() => launch([prepare(), ...values.slice(windows ? 1 : 0)], { windows, env: asNode }));
