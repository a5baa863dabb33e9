/* Sound effects that no instrument makes, from filtered noise and falling tones. */
import { cloud, scatter, wrap } from './noise.ts';
import { sampleRate } from './tunes.ts';

type Voice = (time: number, at: number) => number;

/** Noise through a resonant band whose pitch may move. */
function hiss(pitchAt: (time: number) => number, damping: number, seed = 0): Voice {
  let [low, band] = [0, 0];
  return (time, at) => {
    const turn = 2 * Math.sin((Math.PI * pitchAt(time)) / sampleRate);
    band += turn * (scatter(at, 0, seed) * 2 - 1 - low - damping * band);
    low += turn * band;
    return band;
  };
}

function tone(
  pitchAt: (time: number) => number,
  wave = (phase: number): number => Math.sin(phase * 2 * Math.PI),
): Voice {
  let phase = 0;
  return (time) => wave((phase += pitchAt(time) / sampleRate));
}

/** Starts at `start`, swells for `attack`, and dies away by 1/e in each `decay`. */
const struck =
  (voice: Voice, level: number, start: number, attack: number, decay: number): Voice =>
  (time, at) => {
    const since = time - start;
    return since < 0
      ? 0
      : voice(since, at) * level * Math.min(1, since / attack) * Math.exp(-Math.max(0, since - attack) / decay);
  };

const thud = (pitch: number, start: number, level: number, decay = 0.05): Voice =>
  struck(
    tone((time) => pitch * (1 + Math.exp(-time * 60))),
    level,
    start,
    0.002,
    decay,
  );
const chime = (pitches: number[], start: number, decay: number, level = 0.25): Voice[] =>
  pitches.map((pitch) =>
    struck(
      tone(() => pitch),
      level,
      start,
      0.001,
      decay,
    ),
  );
const creak = (pitch: number, length: number): Voice =>
  struck(
    tone(
      (time) => pitch * (1 + time * 1.2 + 0.25 * cloud(time, 0, 14)),
      (phase) => Math.sin(wrap(phase, 1) * 44) * Math.exp(-wrap(phase, 1) * 5),
    ),
    0.6,
    0.04,
    length,
    0.05,
  );

export const noises: Record<string, () => [seconds: number, ...Voice[]]> = {
  Step: () => [
    0.3,
    thud(70, 0, 0.8, 0.03),
    struck(
      hiss(() => 900, 1.2),
      0.6,
      0,
      0.004,
      0.025,
    ),
    struck(
      hiss(() => 1900, 1.4, 1),
      0.22,
      0.08,
      0.01,
      0.03,
    ),
  ],
  Bump: () => [
    0.45,
    thud(58, 0, 1, 0.08),
    struck(
      hiss(() => 320, 0.9),
      1.2,
      0,
      0.002,
      0.05,
    ),
  ],
  Door: () => [
    0.95,
    ...chime([1130, 1810], 0, 0.02),
    creak(70, 0.38),
    thud(75, 0.5, 0.7, 0.07),
    struck(
      hiss(() => 420, 0.6),
      0.7,
      0.5,
      0.002,
      0.05,
    ),
  ],
  Chest: () => [0.8, ...chime([1500, 2300, 3100], 0, 0.03), creak(120, 0.3), thud(130, 0.42, 0.5)],
  Hit: () => [
    0.45,
    thud(95, 0, 1),
    struck(
      hiss((time) => 2600 - time * 5000, 0.9),
      0.9,
      0,
      0.001,
      0.04,
    ),
    ...chime([1870, 2790, 4130], 0, 0.07, 0.1),
  ],
  Hurt: () => [
    0.45,
    thud(62, 0, 1, 0.08),
    struck(
      hiss(() => 700, 1),
      1.3,
      0,
      0.002,
      0.06,
    ),
  ],
  Miss: () => [
    0.4,
    struck(
      hiss((time) => 500 + 1700 * Math.sin(Math.min(1, time / 0.3) * Math.PI), 0.35),
      1,
      0,
      0.11,
      0.045,
    ),
  ],
  Fall: () => [
    0.8,
    thud(66, 0, 0.8, 0.07),
    thud(50, 0.16, 1, 0.12),
    struck(
      hiss(() => 500, 1),
      0.8,
      0.16,
      0.003,
      0.1,
    ),
    ...chime([1420, 2210], 0.22, 0.06, 0.06),
  ],
  Coins: () => [
    0.7,
    ...[0, 0.07, 0.11, 0.2, 0.27].flatMap((start, coin) =>
      chime(
        [3300, 4900, 6700].map((pitch) => pitch * (0.85 + 0.3 * scatter(coin, 0, 0))),
        start,
        0.07,
      ),
    ),
  ],
  Trap: () => [
    0.9,
    ...chime([900, 1370], 0, 0.015, 0.6),
    thud(55, 0.1, 1, 0.14),
    struck(
      hiss((time) => 300 + 3000 * Math.exp(-time * 7), 0.8),
      1,
      0.1,
      0.004,
      0.13,
    ),
  ],
  Click: () => [0.08, ...chime([620, 1480], 0, 0.01, 0.5)],
  Whirl: () => [
    1.1,
    struck(
      hiss((time) => 300 * 2 ** (time * 3.5) * (1 + 0.2 * Math.sin(time * 60)), 0.08),
      1,
      0,
      0.45,
      0.12,
    ),
  ],
};

export function synthesise([seconds, ...voices]: [number, ...Voice[]]): Float32Array {
  return Float32Array.from({ length: seconds * sampleRate }, (_, at) =>
    voices.reduce((sum, voice) => sum + voice(at / sampleRate, at), 0),
  );
}
