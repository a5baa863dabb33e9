import { dialog, shell, type BrowserWindow } from 'electron';
import { buildRequests } from '#shared/api.ts';
import type { BuiltGame, Progress, TargetPlan } from '#shared/api.ts';
import { messageOf, Refusal } from '#shared/content/refusal.ts';
import { targetNames, targets } from '#shared/targets.ts';
import type { Target } from '#shared/targets.ts';
import { needsDownload, runtimeFileName } from '../build/runtime.ts';
import { answerRequests } from '../windows/requests.ts';
import { askFolder, askZip } from './dialogs.ts';
import { runJob } from './run-job.ts';
import { changeSettings, readSettings } from './settings.ts';
import type { Workspace } from './workspace.ts';

export function answerBuilds(window: BrowserWindow, workspace: Workspace, report: Progress): void {
  const runtimes = new Map<Target, string>();
  let built: BuiltGame[] = [];
  let building = new AbortController();

  /** The page cannot have a command run by itself: a new one needs the author's word in a dialog of the system's. */
  async function approve(target: Target, command: string): Promise<void> {
    if (command === (readSettings().signCommands[target] ?? '')) return;
    const question = {
      message: 'Run this command to sign each build?',
      detail: command,
      buttons: ['Cancel', 'Run it'],
      cancelId: 0,
    };
    if (command !== '' && (await dialog.showMessageBox(window, question)).response !== 1)
      throw new Refusal('The signing command was not approved, so nothing was built.');
    changeSettings(({ signCommands }) => ({ signCommands: { ...signCommands, [target]: command } }));
  }

  async function plan(): Promise<TargetPlan[]> {
    const { signingAdvice } = await import('../build/signing.ts');
    const { signCommands } = readSettings();
    return targetNames.map((target) => ({
      target,
      runtime: runtimes.get(target),
      download: needsDownload(target) ? runtimeFileName(target) : undefined,
      advice: signingAdvice(target),
      signCommand: signCommands[target] ?? '',
    }));
  }

  answerRequests(buildRequests, {
    planBuilds: plan,

    async chooseRuntime(target) {
      const [path] = await askZip(window, `Choose ${runtimeFileName(target)}`);
      if (path) runtimes.set(target, path);
      else runtimes.delete(target);
      return path;
    },

    async build(wanted, zip) {
      for (const { target, signCommand } of wanted) await approve(target, signCommand);
      const out = await askFolder(window, 'build', 'Build the game into');
      const { signal } = (building = new AbortController());
      built = [];
      for (const { target, signCommand } of out ? wanted : []) {
        const request = {
          project: workspace.project.path,
          target,
          out: out!,
          zip,
          signCommand,
          runtime: runtimes.get(target),
        };
        try {
          built.push(await runJob('build', request, (step) => report(`${targets[target]}: ${step}`), signal));
        } catch (error) {
          return { built, failure: `${targets[target]}: ${messageOf(error)}` };
        }
      }
      return { built };
    },

    cancelBuild: () => void building.abort(),

    revealBuild(index) {
      if (built[index]) shell.showItemInFolder(built[index].zip ?? built[index].folder);
    },
  });
}
