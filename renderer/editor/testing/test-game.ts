import { reactive, ref, shallowRef, toRaw } from 'vue';
import { MemoryLibrary } from '#shared/content/library.ts';
import type { RecordOf } from '#shared/content/records.ts';
import { noAids } from '#shared/engine/play.ts';
import { Session } from '#shared/engine/session.ts';
import { growTo } from '#shared/rules/growth.ts';
import { Game } from '#shared/state/game.ts';
import { optionsOf } from '#shared/state/prompt.ts';
import type { Command, Way } from '#shared/state/prompt.ts';
import type { SavedGame } from '#shared/state/saves.ts';
import { partyOf } from '#shared/state/state.ts';
import { wordedOption } from '#shared/text/prompts.ts';
import { Adventure } from '../../player/adventure.ts';
import type { Project } from '../stores/open-project.ts';

interface Snapshot {
  /** The command that was given next. */
  label: string;
  save: SavedGame;
}

const mostSnapshots = 300;

const moveWords: Record<Way, string> = {
  forward: 'Forward',
  backward: 'Back',
  left: 'Turn left',
  right: 'Turn right',
  around: 'Turn round',
  stepLeft: 'Step left',
  stepRight: 'Step right',
};

/** A test play. It waits while the author edits, and then goes on with the edits in it. */
export class TestGame {
  readonly aids = reactive({ ...noAids });
  /** The party is grown to this level when a test begins. */
  readonly level = ref(1);
  readonly past = shallowRef<Snapshot[]>([]);
  private readonly project: Project;
  private adventure: Adventure | undefined;
  private paused: { save: SavedGame; log: Adventure['log']['value']; edits: number } | undefined;

  constructor(project: Project) {
    this.project = project;
  }

  /** For each time that the test comes on the screen. */
  attach(): Adventure {
    const adventure = (this.adventure = new Adventure(this.project.library, { aids: toRaw(this.aids) }));
    adventure.onCommand = (command) => this.remember(this.describe(command));
    return adventure;
  }

  detach(): void {
    const { session, log } = this.adventure ?? {};
    this.adventure?.interrupt();
    this.paused =
      session && session.prompt.type !== 'over'
        ? { save: session.save(), log: log!.value, edits: this.project.edits.value }
        : undefined;
  }

  resume(): void {
    const { paused, adventure } = this;
    if (!paused) return this.begin();
    adventure!.log.value = paused.log;
    this.load(paused.save, true);
    if (paused.edits !== this.project.edits.value) adventure!.note('The test goes on, with your edits.');
  }

  /** At the game's own start, or on this square. */
  begin(start?: RecordOf<'game'>['start']): void {
    const { library } = this.adventure!;
    const game = library.get('game', 'game');
    const party = game?.party.length ? game.party : (game?.roster ?? []);
    const changed =
      start && game
        ? new MemoryLibrary(
            { game: [{ ...game, start, party, startsAtGuild: party.length === 0, introduction: '' }] },
            library,
          )
        : library;
    const session = Session.begin(
      new Game(changed),
      crypto.getRandomValues(new Int32Array(1))[0]!,
      this.adventure!.fate,
    );
    if (this.level.value > 1)
      for (const member of partyOf(session.state)) growTo(session.run, member, Math.min(999, this.level.value));
    this.past.value = [];
    this.adventure!.start(session);
  }

  load(save: unknown, keepsLog = false): void {
    this.adventure!.start(Session.load(new Game(this.adventure!.library), save, this.adventure!.fate), keepsLog);
  }

  /** To just before that command. */
  rewind(index: number): void {
    const { save, label } = this.past.value[index]!;
    this.past.value = this.past.value.slice(0, index);
    this.load(save, true);
    this.adventure!.note(`Rewound to before “${label}”.`);
  }

  /** Changes the running game. It can be rewound as a command can. */
  change(label: string, change: (session: Session) => unknown): void {
    const { adventure } = this;
    adventure?.interrupt();
    const session = adventure?.session;
    if (!session) return;
    if (this.past.value.at(-1)?.label !== label) this.remember(label);
    adventure.show(session.apply(() => void change(session)));
  }

  private remember(label: string): void {
    this.past.value = [...this.past.value, { label, save: this.adventure!.session!.save() }].slice(-mostSnapshots);
  }

  private describe(command: Command): string {
    const { session, words } = this.adventure!;
    const { x, y } = session!.state.world;
    if (command.type === 'move') return `${moveWords[command.way]} at ${x}, ${y}`;
    if (command.type !== 'choose') return `Type “${command.text}”`;
    return wordedOption(
      words,
      optionsOf(session!.prompt).find(({ id }) => id === command.option)!,
    ).text;
  }
}

const tests = new WeakMap<Project, TestGame>();

export function testGameOf(project: Project): TestGame {
  if (!tests.has(project)) tests.set(project, new TestGame(project));
  return tests.get(project)!;
}
