// Lanes that each say whether a record has a solution. The asker sees only this memory, so either `answerQuestions` or
// its twin in native/lanes.c, with twice the lanes, can run a round.
//
//   DESK | ASKED | SOLVED | REFUTED | 32 spare bytes | a record for each lane |      the first three have a bit a lane

import { copyRecord, RECORD } from "../classic/record";
import { LANES, recordOf } from "./planes";
import { exhaustedCount, exhaustedLane, runRound, solvedCount, solvedLane, startLane, stopLane } from "./search";

export const MOST_LANES: usize = 256;
const LANE_SET: usize = MOST_LANES / 8;

export const DESK_BYTES: usize = (1 + MOST_LANES) * RECORD;
export const DESK = memory.data(i32(DESK_BYTES), 64);
/** The lanes that drop what they are doing, and start on their records. */
const ASKED = DESK;
/** The lanes that the last round has answered. */
export const SOLVED = ASKED + LANE_SET;
export const REFUTED = SOLVED + LANE_SET;

function addLane(lanes: usize, lane: usize): void {
  store<u8>(lanes + (lane >> 3), load<u8>(lanes + (lane >> 3)) | (1 << u8(lane & 7)));
}

function questionOf(lane: usize): usize {
  return DESK + (1 + lane) * RECORD;
}

/** Returns the record, for the caller to fill. */
export function ask(lane: usize): usize {
  addLane(ASKED, lane);
  return questionOf(lane);
}

/** Runs one round in the first LANES lanes. */
export function answerQuestions(): void {
  for (let first: usize = 0; first < LANES; first += 64) {
    for (let rest = load<u64>(first >> 3, ASKED); rest; rest &= rest - 1) {
      const lane = first + usize(ctz(rest));
      copyRecord(recordOf(lane), questionOf(lane));
      startLane(lane);
    }
  }
  memory.fill(DESK, 0, 3 * LANE_SET);
  runRound();
  for (let index: usize = 0; index < solvedCount; index++) {
    addLane(SOLVED, solvedLane(index));
    stopLane(solvedLane(index));
  }
  for (let index: usize = 0; index < exhaustedCount; index++) {
    addLane(REFUTED, exhaustedLane(index));
    stopLane(exhaustedLane(index));
  }
}
