import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import encodeWebp, { init } from '@jsquash/webp/encode.js';
import { createOggEncoder } from 'wasm-media-encoders';
import type { Canvas } from './canvas.ts';
import { sampleRate } from './tunes.ts';

await (init as (module: WebAssembly.Module) => Promise<unknown>)(
  new WebAssembly.Module(
    readFileSync(fileURLToPath(import.meta.resolve('@jsquash/webp/codec/enc/webp_enc_simd.wasm'))),
  ),
);

export async function asWebp(canvas: Canvas): Promise<Uint8Array> {
  const { width, height } = canvas;
  return new Uint8Array(
    await encodeWebp({ data: canvas.bytes(), width, height } as ImageData, { quality: 84, use_sharp_yuv: 1 }),
  );
}

const highestPeak = 0.8;

/** Brings the sound to a loudness, as the root of its mean square, but never near to clipping. */
export async function asOgg(samples: Float32Array, loudness: number, loops: boolean): Promise<Uint8Array> {
  const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const heard = loops
    ? samples
    : samples.subarray(0, samples.findLastIndex((value) => Math.abs(value) > peak / 300) + 1);
  const power = Math.sqrt(heard.reduce((sum, value) => sum + value * value, 0) / heard.length);
  const gain = Math.min(loudness / power, highestPeak / peak);
  const encoder = await createOggEncoder();
  encoder.configure({ sampleRate, channels: 1, vbrQuality: 2, oggSerialNo: 1 });
  // The encoder reuses its buffer.
  const body = Buffer.from(encoder.encode([heard.map((value) => value * gain)]));
  return Buffer.concat([body, encoder.finalize()]);
}
