import { expose } from "comlink";
import { type Entrants, type Standing, Track } from "./track.js";

let track: Track;

const api = {
  lineUp(entrants: Entrants): Standing[] {
    track = new Track(entrants);
    return track.advance(0);
  },
  advance: (steps: number, milliseconds: number): Standing[] => track.advance(steps, milliseconds),
};

export type RaceApi = typeof api;

expose(api);
