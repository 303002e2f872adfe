// Serves one board to beadbag_emu: a JSON request a line in, a JSON reply a line out.
// A reply holds the result, the emulated time and what has happened since the last reply.
import { createInterface } from 'node:readline';
import { Board } from './board.mjs';
import { turnKnob } from './knob.mjs';

process.env.TZ = 'UTC'; // rp2040js keeps the chip's calendar in local time

const bytes = (hex) => Buffer.from(hex, 'hex');
let board;

const requests = {
  build: (parts) => void (board = new Board(parts)),
  power: (on) => (on ? board.powerOn() : board.powerOff()),
  run: (ms) => board.run(ms * 1e6),
  hardFault: () => board.chip?.onBreak(),
  button: (name, closed) => board.setButton(name, closed),
  turn: (detents) => turnKnob(board, detents),
  plug: (part, plugged) => board.plug(part, plugged),
  battery: (millivolts) => void (board.batteryMillivolts = millivolts),
  cutAfter: (memory, count) => void (board[memory].fuse.bytesLeft = count ?? Infinity),
  cutIn: (skip, share) => void (board.flash.cut = { skip, share }),
  read: (memory, start, count) => board[memory].bytes.toString('hex', start, start + count),
  write: (memory, start, hex) => board[memory].bytes.set(bytes(hex), start),
  display: () => board.display.view(),
  type: (hex) => board.serial.type(bytes(hex)),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  const result = requests[name](...values) ?? null;
  console.log(JSON.stringify({ result, ms: board.nanos / 1e6, events: board.events.splice(0) }));
}
