/** The SQLite file in memory, as blocks. It knows which have changed, and keeps none that is all zeros. */

/** A part of the stored format. */
export const BLOCK_BYTES = 8192;

export interface FileChanges {
  size: number;
  /** By number. One that is undefined is now all zeros. */
  blocks: Map<number, Uint8Array | undefined>;
}

/** The stretches of a range that each lie in one block. */
function* piecesOf(offset: number, length: number) {
  for (let done = 0; done < length;) {
    const start = (offset + done) % BLOCK_BYTES;
    const count = Math.min(BLOCK_BYTES - start, length - done);
    yield { number: Math.floor((offset + done) / BLOCK_BYTES), start, done, count };
    done += count;
  }
}

export class SparseFile {
  /** How often it has been written to. */
  writes = 0;
  private readonly changed = new Set<number>();

  constructor(
    public size: number,
    private readonly blocks: Map<number, Uint8Array>,
    readonly isWritable: () => boolean,
  ) {}

  read(offset: number, into: Uint8Array): void {
    for (const { number, start, done, count } of piecesOf(offset, into.length)) {
      const block = this.blocks.get(number);
      if (block) into.set(block.subarray(start, start + count), done);
      else into.fill(0, done, done + count);
    }
  }

  write(offset: number, bytes: Uint8Array): void {
    for (const { number, start, done, count } of piecesOf(offset, bytes.length)) {
      // A copy, since the old one may be on its way to storage.
      const block = this.blocks.get(number)?.slice() ?? new Uint8Array(BLOCK_BYTES);
      block.set(bytes.subarray(done, done + count), start);
      if (block.some((byte) => byte !== 0)) this.blocks.set(number, block);
      else this.blocks.delete(number);
      this.changed.add(number);
    }
    this.size = Math.max(this.size, offset + bytes.length);
    this.writes++;
  }

  truncate(size: number): void {
    this.write(size, new Uint8Array(Math.max(0, this.size - size)));
    this.size = size;
  }

  /** Since the last call. */
  takeChanges(): FileChanges {
    const blocks = new Map([...this.changed].map((number) => [number, this.blocks.get(number)]));
    this.changed.clear();
    return { size: this.size, blocks };
  }
}
