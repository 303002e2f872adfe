// A W25Q-series flash chip, which the boot ROM and CircuitPython erase and program over SPI.
import { createHash } from 'node:crypto';
import { addRegisters, stored } from './registers.mjs';
import { Fuse, Reset } from './reset.mjs';

const XIP = 0x10000000;
const SSI = 0x18000000;
const [RX_LEVEL, SSI_STATUS, DATA] = [0x24, 0x28, 0x60];
const [TX_IDLE, RX_NOT_EMPTY] = [0b0110, 0b1000];
const IO_QSPI = 0x40018000;
const [SELECT_CONTROL, SD1_CONTROL] = [0x0c, 0x1c];
const SELECT_FORCED_LOW = 2;

const [PROGRAM, READ, STATUS, STATUS_2, UNIQUE_ID, JEDEC_ID] = [2, 3, 5, 0x35, 0x4b, 0x9f];
const QUAD_ENABLED = 2;
// Typical times for a W25Q16JV.
const PROGRAM_MS = 0.4;
const ERASES = { 0x20: { size: 4096, ms: 45 }, 0xd8: { size: 65536, ms: 150 } };
const ID = Buffer.from('e660beadba600001', 'hex');

export class Flash {
  bytes = Buffer.alloc(16 << 20, 0xff); // the whole of the chip's address window
  fuse = new Fuse();
  cut = null; // in which of the coming erases and writes the power goes, and how far into it

  constructor(uf2, size, log) {
    this.size = size;
    this.log = log;
    for (let block = 0; block < uf2.length; block += 512) {
      const [address, count] = [uf2.readUInt32LE(block + 12), uf2.readUInt32LE(block + 16)];
      uf2.copy(this.bytes, address - XIP, block + 32, block + 32 + count);
    }
  }

  attach(chip) {
    const { buffer } = this.bytes;
    chip.flash = new Uint8Array(buffer);
    chip.flash16 = new Uint16Array(buffer);
    chip.flashView = new DataView(buffer);
    // The BOOTSEL button shares the select line, and is not held.
    chip.qspi[1].padValue |= 0x40;
    chip.qspi[1].setInputValue(true);
    this.clock = chip.clock;
    this.busyUntil = 0;
    this.command = [];

    const replies = [];
    let held = false;
    const select = stored((control) => {
      held = ((control >> 8) & 3) === SELECT_FORCED_LOW;
      if (!held) this.#finish();
    });
    const takeReply = () => {
      const reply = replies.shift() ?? 0;
      if (!held && !replies.length) this.#finish();
      return reply;
    };
    addRegisters(chip, IO_QSPI, { [SELECT_CONTROL]: select, [SD1_CONTROL]: stored() });
    addRegisters(chip, SSI, {
      [RX_LEVEL]: { read: () => replies.length },
      [SSI_STATUS]: { read: () => TX_IDLE | (replies.length ? RX_NOT_EMPTY : 0) },
      [DATA]: { read: takeReply, write: (byte) => replies.push(this.#exchange(byte & 0xff)) },
    });
  }

  get #address() {
    return ((this.command[1] << 16) | (this.command[2] << 8) | this.command[3]) % this.size;
  }

  #exchange(byte) {
    const place = this.command.push(byte) - 1;
    switch (place && this.command[0]) {
      case READ:
        return place < 4 ? 0 : this.bytes[this.#address + place - 4];
      case STATUS:
        return this.#busy() ? 1 : 0;
      case STATUS_2:
        return QUAD_ENABLED;
      case JEDEC_ID:
        return [0xef, 0x40, Math.log2(this.size)][place - 1] ?? 0;
      case UNIQUE_ID:
        return ID[place - 5] ?? 0;
      default:
        return 0;
    }
  }

  #busy() {
    const left = this.busyUntil - this.clock.nanos;
    if (left > 0) this.clock.tick(Math.min(left, 1e5)); // spares most of the polling
    return left > 0;
  }

  #finish() {
    const [code, , , , ...data] = this.command;
    const address = this.#address;
    this.command = [];
    if (code in ERASES) {
      const { size, ms } = ERASES[code];
      const start = address - (address % size);
      this.log('erase', [start, size]);
      this.#mayBeCut(start, size, (_, luck) => (luck & 1 ? 0xff : luck >> 8));
      this.bytes.fill(0xff, start, start + size);
      this.busyUntil = this.clock.nanos + ms * 1e6;
    } else if (code === PROGRAM) {
      this.#mayBeCut(address, data.length, (at, luck) => {
        return this.bytes[address + at] & (data[at] | (luck & 1 ? 0 : luck >> 8));
      });
      data.forEach((byte, place) => this.#program(address + place, byte));
      this.busyUntil = this.clock.nanos + PROGRAM_MS * 1e6;
      this.log('flash', [address, data.length]);
    }
  }

  // The chip works on all the bytes at once, so a cut leaves some done, and some partly done.
  #mayBeCut(start, count, partlyDone) {
    if (!this.cut || this.cut.skip-- > 0) return;
    const { share } = this.cut;
    this.cut = null;
    const noise = createHash('shake128', { outputLength: 4 * count })
      .update(`${start} ${share}`)
      .digest();
    for (let at = 0; at < count; at++) {
      const reached = noise.readUInt16LE(4 * at) < share * 0x10000;
      if (reached) this.bytes[start + at] = partlyDone(at, noise.readUInt16LE(4 * at + 2));
    }
    throw new Reset();
  }

  #program(address, byte) {
    const cleared = this.bytes[address] & byte;
    if (cleared !== this.bytes[address]) this.fuse.pass(() => (this.bytes[address] = cleared));
  }
}
