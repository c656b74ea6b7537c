// Where waiting nodes are kept. A node is `stride` words: its depth, then its path at four levels to a word. They
// are stored in blocks outside the JavaScript heap, so growing never copies them and the heap's limit never applies.

/** The words of the smallest block; each later one is as large as all before it, up to the largest. */
const FIRST_BLOCK_WORDS = 1 << 9;
const LARGEST_BLOCK_WORDS = 1 << 16;

export interface Frontier {
  readonly size: number;
  readonly nodeBytes: number;
  /** Whether the last node pushed is, among equals, the first popped. */
  readonly lastFirst: boolean;
  /** Stores a copy of the node. `change` is its priority less that of the node last popped. */
  push(node: Int32Array, change: number): void;
  /** Copies the next node into `node`. */
  pop(node: Int32Array): void;
}

export function strideFor(depth: number): number {
  return (depth + 7) >> 2;
}

/** Copies only the words that the node's depth uses. */
function copyNode(from: Int32Array, fromAt: number, to: Int32Array, toAt: number): void {
  const words = (from[fromAt] + 7) >> 2;
  for (let word = 0; word < words; word++) to[toAt + word] = from[fromAt + word];
}

interface Block {
  readonly words: Int32Array;
  next: Block | undefined;
}

function newBlock(stride: number, nodesHeld: number, next?: Block): Block {
  const words = Math.min(Math.max(nodesHeld * stride, FIRST_BLOCK_WORDS), LARGEST_BLOCK_WORDS);
  return { words: new Int32Array(Math.ceil(words / stride) * stride), next };
}

export class Queue implements Frontier {
  size = 0;
  readonly nodeBytes: number;
  readonly lastFirst = false;
  private readonly stride: number;
  private head: Block;
  private tail: Block;
  /** Blocks that were read to their end, to be written again. */
  private spare: Block | undefined;
  private readAt = 0;
  private writeAt = 0;

  constructor(stride: number) {
    this.stride = stride;
    this.nodeBytes = 4 * stride;
    this.head = newBlock(stride, 0);
    this.tail = this.head;
  }

  push(node: Int32Array): void {
    if (this.writeAt === this.tail.words.length) {
      const block = this.spare ?? newBlock(this.stride, this.size);
      this.spare = block.next;
      this.tail.next = block;
      this.tail = block;
      this.writeAt = 0;
    }
    copyNode(node, 0, this.tail.words, this.writeAt);
    this.writeAt += this.stride;
    this.size++;
  }

  pop(node: Int32Array): void {
    if (this.readAt === this.head.words.length) {
      const read = this.head;
      this.head = read.next as Block;
      read.next = this.spare;
      this.spare = read;
      this.readAt = 0;
    }
    copyNode(this.head.words, this.readAt, node, 0);
    this.readAt += this.stride;
    this.size--;
  }
}

export class Stack implements Frontier {
  size = 0;
  readonly nodeBytes: number;
  readonly lastFirst = true;
  private readonly stride: number;
  private readonly blocks: Int32Array[];
  private top: Int32Array;
  private block = 0;
  private at = 0;

  constructor(stride: number) {
    this.stride = stride;
    this.nodeBytes = 4 * stride;
    this.top = newBlock(stride, 0).words;
    this.blocks = [this.top];
  }

  push(node: Int32Array): void {
    if (this.at === this.top.length) {
      if (++this.block === this.blocks.length) this.blocks.push(newBlock(this.stride, this.size).words);
      this.top = this.blocks[this.block];
      this.at = 0;
    }
    copyNode(node, 0, this.top, this.at);
    this.at += this.stride;
    this.size++;
  }

  pop(node: Int32Array): void {
    if (this.at === 0) {
      this.top = this.blocks[--this.block];
      this.at = this.top.length;
    }
    this.at -= this.stride;
    copyNode(this.top, this.at, node, 0);
    this.size--;
  }
}

const SLOTS_PER_BLOCK = 256;

/** A key is the priority times this, less the number of the push, which makes the newest of equals the least. */
const PRIORITY_UNIT = 2 ** 33;

/** A binary heap of (key, slot) pairs over nodes that stay in their slots. Past its end lie the free slots. */
export class PriorityQueue implements Frontier {
  size = 0;
  readonly nodeBytes: number;
  readonly lastFirst = true;
  private readonly stride: number;
  private readonly blocks: Int32Array[] = [];
  private keys = new Float64Array(SLOTS_PER_BLOCK);
  private slots = new Int32Array(SLOTS_PER_BLOCK);
  private pushes = 0;
  private poppedPriority = 0;

  constructor(stride: number) {
    this.stride = stride;
    // The heap's 12 bytes a node are counted twice, since it grows by doubling.
    this.nodeBytes = 4 * stride + 24;
  }

  push(node: Int32Array, change: number): void {
    if (this.size === this.blocks.length * SLOTS_PER_BLOCK) this.grow();
    const { keys, slots } = this;
    const key = (this.poppedPriority + change) * PRIORITY_UNIT - this.pushes++;
    const slot = slots[this.size];
    copyNode(node, 0, this.blocks[(slot / SLOTS_PER_BLOCK) | 0], (slot % SLOTS_PER_BLOCK) * this.stride);
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent] > key; at = parent, parent = (at - 1) >> 1) {
      keys[at] = keys[parent];
      slots[at] = slots[parent];
    }
    keys[at] = key;
    slots[at] = slot;
  }

  pop(node: Int32Array): void {
    const { keys, slots } = this;
    const freed = slots[0];
    this.poppedPriority = Math.ceil(keys[0] / PRIORITY_UNIT);
    copyNode(this.blocks[(freed / SLOTS_PER_BLOCK) | 0], (freed % SLOTS_PER_BLOCK) * this.stride, node, 0);
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; at = child, child = 2 * at + 1) {
      if (child + 1 < last && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      keys[at] = keys[child];
      slots[at] = slots[child];
    }
    keys[at] = keys[last];
    slots[at] = slots[last];
    slots[last] = freed;
  }

  private grow(): void {
    const { keys, slots, size } = this;
    this.blocks.push(new Int32Array(SLOTS_PER_BLOCK * this.stride));
    if (size === keys.length) {
      this.keys = new Float64Array(2 * size);
      this.slots = new Int32Array(2 * size);
      this.keys.set(keys);
      this.slots.set(slots);
    }
    for (let slot = size; slot < size + SLOTS_PER_BLOCK; slot++) this.slots[slot] = slot;
  }
}
