import type { Deduction } from "../steps/step.js";
import { RANK, TECHNIQUE_IDS, type TechniqueId } from "../techniques/table.js";

/** The record of a path, as far as it got. */
export class Grade {
  /** `above`: it passed the ceiling. `stuck`: no technique applies. `budget`: it gave up. */
  outcome: "solved" | "above" | "stuck" | "budget" = "budget";
  /** The highest rating of a step; a lower bound unless the puzzle was solved. 0 for a full grid. */
  rating = 0;
  /** The highest rating up to the first placement, and the rating of the first step. */
  pearl = 0;
  diamond = 0;
  private hardestRank = -1;
  private readonly uses: number[] = [];

  /** The technique of the first step with the highest rating. */
  get hardest(): TechniqueId | undefined {
    return this.hardestRank < 0 ? undefined : TECHNIQUE_IDS[this.hardestRank];
  }

  get steps(): number {
    return this.uses.reduce((sum, count) => sum + count, 0);
  }

  /** How many steps used each technique, simplest first. */
  counts(): Partial<Record<TechniqueId, number>> {
    const counts: Partial<Record<TechniqueId, number>> = {};
    for (let rank = 0; rank < this.uses.length; rank++) {
      if (this.uses[rank] > 0) counts[TECHNIQUE_IDS[rank]] = this.uses[rank];
    }
    return counts;
  }

  record(rank: number, rating: number, places: boolean): void {
    while (this.uses.length <= rank) this.uses.push(0);
    this.uses[rank]++;
    if (rating > this.rating) {
      this.diamond ||= rating;
      this.rating = rating;
      this.hardestRank = rank;
    }
    if (places && this.pearl === 0) this.pearl = this.rating;
  }

  recordStep({ technique, rating = 0, placements }: Deduction): void {
    this.record(RANK[technique], rating, placements.length > 0);
  }
}
