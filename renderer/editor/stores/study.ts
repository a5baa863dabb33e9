import { shallowReactive, shallowRef } from 'vue';
import type { StudyInput, StudyName, StudyResult } from '#shared/analysis/studies.ts';
import { messageOf } from '#shared/content/refusal.ts';
import { unwrap } from '#shared/outcome.ts';
import { bridge, request } from '../bridge.ts';
import { useProject, useShell } from './shell.ts';

/** One of the Lab's questions, with its last answer. */
export class Study<Name extends StudyName> {
  /** With what was asked, and the count of edits at the time. */
  private readonly answer = shallowRef<{ input: StudyInput<Name>; result: StudyResult<Name>; edits: number }>();
  private readonly state = shallowReactive({ progress: '', failure: '' });
  private readonly name: Name;
  private runs = 0;

  constructor(name: Name) {
    this.name = name;
    bridge.listen((notice) => {
      if (notice.type === 'study' && notice.name === name && this.isRunning) this.state.progress = notice.step;
    });
  }

  get result(): StudyResult<Name> | undefined {
    return this.answer.value?.result;
  }

  get input(): StudyInput<Name> | undefined {
    return this.answer.value?.input;
  }

  get progress(): string {
    return this.state.progress;
  }

  get failure(): string {
    return this.state.failure;
  }

  get isRunning(): boolean {
    return this.state.progress !== '';
  }

  /** The project has been edited since. */
  get isStale(): boolean {
    return this.answer.value !== undefined && this.answer.value.edits !== useShell().project?.edits.value;
  }

  /** Returns false if it failed, or was cancelled or asked again. */
  async run(given: StudyInput<Name>): Promise<boolean> {
    const project = useProject();
    // Reactive objects cannot cross to the main process.
    const input = JSON.parse(JSON.stringify(given)) as StudyInput<Name>;
    const [run, edits] = [++this.runs, project.edits.value];
    Object.assign(this.state, { progress: 'Starting', failure: '' });
    try {
      await project.requireWritten();
      const outcome = run === this.runs ? await request('study', this.name, input) : null;
      if (run !== this.runs || !outcome) return false;
      this.answer.value = { input, edits, result: unwrap(outcome) as StudyResult<Name> };
      return true;
    } catch (error) {
      if (run === this.runs) [this.answer.value, this.state.failure] = [undefined, messageOf(error)];
      return false;
    } finally {
      if (run === this.runs) this.state.progress = '';
    }
  }

  cancel(): void {
    if (this.isRunning) void request('cancelStudy', this.name);
    this.runs++;
    this.state.progress = '';
  }

  clear(): void {
    this.cancel();
    [this.answer.value, this.state.failure] = [undefined, ''];
  }
}
