import type { Session } from "./play/use-game.js";

/** What Play, Race and Lab are given. */
export interface ViewProps {
  /** False while another view is shown. */
  readonly active: boolean;
  readonly session: Session;
}
