import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { Refusal } from '#shared/content/refusal.ts';
import { didYouMean } from '#shared/formula/suggest.ts';
import { version } from '../../package.json';
import { keepCompiledCode } from '../files/compile-cache.ts';
import { commandNames } from './command-names.ts';
import type { CommandName } from './command-names.ts';
import { openEditor } from './editor.ts';
import { tell } from './output.ts';

keepCompiledCode();

const commands: Record<CommandName, () => Promise<Command>> = {
  new: async () => (await import('./new.ts')).newCommand,
  list: async () => (await import('./list.ts')).listCommand,
  import: async () => (await import('./import.ts')).importCommand,
  export: async () => (await import('./export.ts')).exportCommand,
  picture: async () => (await import('./picture.ts')).pictureCommand,
  check: async () => (await import('./check.ts')).checkCommand,
  roll: async () => (await import('./roll.ts')).rollCommand,
  play: async () => (await import('./play.ts')).playCommand,
  simulate: async () => (await import('./simulate.ts')).simulateCommand,
  solve: async () => (await import('./solve.ts')).solveCommand,
  campaign: async () => (await import('./campaign.ts')).campaignCommand,
  build: async () => (await import('./build.ts')).buildCommand,
};

const program = new Command('talewright')
  .description('A construction set for first-person party dungeon crawlers. With no command it opens the editor.')
  .version(version)
  .helpCommand(true)
  .exitOverride()
  .argument('[file]', 'a project to open in the editor')
  .allowExcessArguments()
  .action((file: string | undefined) => {
    if (file && (program.args.length > 1 || !(/\.tale$/i.test(file) || existsSync(file)))) {
      program.error(`There is no command “${file}”.${didYouMean(file, commandNames)} See --help.`);
    }
    process.exitCode = openEditor(file);
  });

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

async function main(): Promise<void> {
  // Loading them all would take longer than most of them take to run.
  const named = commandNames.filter((name) => name === process.argv[2]);
  for (const name of named.length > 0 ? named : commandNames)
    program.addCommand((await commands[name]()).exitOverride());
  try {
    await program.parseAsync(process.argv.slice(2), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError || error instanceof Refusal)) throw error;
    if (error instanceof Refusal) tell(error.message);
    process.exitCode = error instanceof Refusal ? 1 : error.exitCode && 2;
  }
}

void main();
