import { existsSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { Refusal } from '#shared/content/refusal.ts';
import { didYouMean } from '#shared/formula/suggest.ts';
import { version } from '../../package.json';
import { buildCommand } from './build.ts';
import { campaignCommand } from './campaign.ts';
import { checkCommand } from './check.ts';
import { openEditor } from './editor.ts';
import { exportCommand } from './export.ts';
import { importCommand } from './import.ts';
import { listCommand } from './list.ts';
import { newCommand } from './new.ts';
import { tell } from './output.ts';
import { pictureCommand } from './picture.ts';
import { playCommand } from './play.ts';
import { rollCommand } from './roll.ts';
import { simulateCommand } from './simulate.ts';
import { solveCommand } from './solve.ts';

const commands = [
  newCommand,
  listCommand,
  importCommand,
  exportCommand,
  pictureCommand,
  checkCommand,
  rollCommand,
  playCommand,
  simulateCommand,
  solveCommand,
  campaignCommand,
  buildCommand,
];

const program = new Command('talewright')
  .description('A construction set for first-person party dungeon crawlers. With no command it opens the editor.')
  .version(version)
  .helpCommand(true)
  .exitOverride()
  .argument('[file]', 'a project to open in the editor')
  .allowExcessArguments()
  .action((file: string | undefined) => {
    if (file && (program.args.length > 1 || !(/\.tale$/i.test(file) || existsSync(file)))) {
      program.error(
        `There is no command “${file}”.${didYouMean(
          file,
          commands.map((each) => each.name()),
        )} See --help.`,
      );
    }
    process.exitCode = openEditor(file);
  });
for (const command of commands) program.addCommand(command.exitOverride());

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync(process.argv.slice(2), { from: 'user' });
} catch (error) {
  if (!(error instanceof CommanderError || error instanceof Refusal)) throw error;
  if (error instanceof Refusal) tell(error.message);
  process.exitCode = error instanceof Refusal ? 1 : error.exitCode && 2;
}
