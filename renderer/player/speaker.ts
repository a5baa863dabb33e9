import { watch } from 'vue';
import type { Library } from '#shared/content/library.ts';
import { notesOf } from '#shared/content/melody.ts';
import { loadMedia } from '../view/media-url.ts';
import { settings } from './settings.ts';

const fadeSeconds = 0.6;
const mostKept = 40;
const beatSeconds = 0.28;
/** An instrument's sound is the C above middle C. */
const sampledPitch = 12;

/** Plays a game's music and effects. Whatever cannot be loaded or played is silence. */
export class Speaker {
  private readonly library: Library;
  private readonly buffers = new Map<string, Promise<AudioBuffer | undefined>>();
  private readonly stopWatching = watch(settings, () => this.setVolumes());
  private output?: { context: AudioContext; music: GainNode; effects: GainNode };

  private tune: { id: string | null; fade?: () => void } = { id: null };
  private melody = { key: '', stop: (): void => undefined };
  private isClosed = false;

  constructor(library: Library) {
    this.library = library;
  }

  /** Goes on playing what is playing already. */
  music(id: string | null): void {
    if (id === this.tune.id) return;
    this.tune.fade?.();
    const tune: typeof this.tune = (this.tune = { id });
    void this.start(id, 'music', () => this.tune === tune).then((fade) => (tune.fade = fade));
  }

  /** With `seconds`, it fades after so long. */
  effect(id: string | null | undefined, seconds?: number): void {
    void this.start(id ?? null, 'effects', () => true).then(
      (fade) => seconds && fade && setTimeout(fade, seconds * 1000),
    );
  }

  /** Plays a melody once on the instrument that has this sound, in place of the last. */
  notes(voice: string | null, melody: string): void {
    this.playMelody(voice, melody, false);
  }

  /** Plays it over and over, and goes on if it is playing already. An empty one ends that. */
  accompany(voice: string | null, melody: string): void {
    if ((melody && `${voice} ${melody}`) !== this.melody.key) this.playMelody(voice, melody, true);
  }

  close(): void {
    this.isClosed = true;
    this.melody.stop();
    this.stopWatching();
    void this.output?.context.close();
  }

  private playMelody(voice: string | null, melody: string, loops: boolean): void {
    const notes = notesOf(melody);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const play = (index: number): void => {
      const note = notes[loops ? index % notes.length : index];
      if (!note) return;
      const seconds = note.beats * beatSeconds;
      if (note.pitch !== null)
        void this.start(voice, 'effects', () => true, 2 ** ((note.pitch - sampledPitch) / 12)).then(
          (fade) => fade && setTimeout(fade, seconds * 1000),
        );
      timer = setTimeout(() => play(index + 1), seconds * 1000);
    };
    this.melody.stop();
    this.melody = { key: loops ? melody && `${voice} ${melody}` : '', stop: () => clearTimeout(timer) };
    play(0);
  }

  private setVolumes(): void {
    for (const bus of ['music', 'effects'] as const) {
      // Loudness is heard as about the square root of the gain.
      if (this.output) this.output[bus].gain.value = settings.muted ? 0 : 1.4 * (settings[bus] / 100) ** 2;
    }
  }

  private connect(): NonNullable<Speaker['output']> {
    if (!this.output) {
      const context = new AudioContext();
      const limiter = new DynamicsCompressorNode(context, { threshold: -4, ratio: 20 });
      const [music, effects] = [new GainNode(context), new GainNode(context)];
      for (const bus of [music, effects]) bus.connect(limiter).connect(context.destination);
      this.output = { context, music, effects };
      this.setVolumes();
    }
    // A browser keeps sound off until the player has done something.
    if (this.output.context.state === 'suspended') this.output.context.resume().catch(() => undefined);
    return this.output;
  }

  private load(context: AudioContext, file: string): Promise<AudioBuffer | undefined> {
    const buffer =
      this.buffers.get(file) ??
      loadMedia(file)
        .then(async (blob) => context.decodeAudioData(await blob.arrayBuffer()))
        .catch(() => undefined);
    this.buffers.delete(file);
    this.buffers.set(file, buffer);
    if (this.buffers.size > mostKept) this.buffers.delete(this.buffers.keys().next().value!);
    return buffer;
  }

  private async start(
    id: string | null,
    bus: 'music' | 'effects',
    isWanted: () => boolean,
    playbackRate = 1,
  ): Promise<(() => void) | undefined> {
    const sound = this.library.get('sound', id ?? '');
    if (!sound?.file || this.isClosed) return undefined;
    try {
      const output = this.connect();
      const { context } = output;
      const buffer = await this.load(context, sound.file);
      // Effects asked for while there is no sound would all come at once later.
      if (!buffer || !isWanted() || this.isClosed || (bus === 'effects' && context.state !== 'running'))
        return undefined;
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate, loop: bus === 'music' && sound.loops });
      const level = new GainNode(context, { gain: sound.volume / 100 });
      source.connect(level).connect(output[bus]);
      source.start();
      return () => {
        level.gain.setTargetAtTime(0, context.currentTime, fadeSeconds / 5);
        source.stop(context.currentTime + fadeSeconds);
      };
    } catch (error) {
      console.warn(`Cannot play the sound “${sound.name}”`, error);
      return undefined;
    }
  }
}
