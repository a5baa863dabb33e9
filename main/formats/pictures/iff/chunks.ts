export interface Chunk {
  name: string;
  data: Buffer;
}

/** A last chunk that overruns the file is given as far as it goes, since old programs miscount. */
export function* chunksIn(contents: Buffer): Generator<Chunk> {
  for (let at = 0; at + 8 <= contents.length;) {
    const length = contents.readUInt32BE(at + 4);
    yield { name: contents.toString('latin1', at, at + 4), data: contents.subarray(at + 8, at + 8 + length) };
    at += 8 + length + (length & 1);
  }
}

/** No real picture has a hundredth as many, but a file of zeros would. */
const mostChunks = 100_000;

export class Form {
  readonly type: string;
  readonly chunks: Chunk[] = [];

  /** `data` begins with the form's type. */
  constructor(data: Buffer) {
    this.type = data.toString('latin1', 0, 4);
    for (const chunk of chunksIn(data.subarray(4))) {
      if (chunk.name === '\0\0\0\0' || this.chunks.push(chunk) > mostChunks) break;
    }
  }

  /** The first of that name, unless it is too short to be one. */
  get(name: string, least = 0): Buffer | undefined {
    const data = this.chunks.find((chunk) => chunk.name === name)?.data;
    return data && data.length >= least ? data : undefined;
  }
}
