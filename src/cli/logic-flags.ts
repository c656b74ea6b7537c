// The flags of rate, explain and hint.

import { type Command, Option } from "commander";
import type { BudgetOptions } from "../core/budget.js";
import { LADDERS } from "../logic/techniques.js";
import { addPuzzleFlags, integerFlag, type SharedFlags, timeoutMs } from "./flags.js";

export interface LogicFlags extends SharedFlags {
  readonly ladder?: (typeof LADDERS)[number];
  readonly maxSteps?: number;
}

export function addLadderFlag(command: Command): void {
  const help = "player tries named patterns before chains; rating takes the steps that rate counts";
  command.addOption(new Option("--ladder <name>", help).choices(LADDERS).default("player"));
}

export function addLogicFlags(command: Command): void {
  addPuzzleFlags(command);
  command.option(
    "--max-steps <n>",
    "a budget of search for each puzzle that, unlike time, is repeatable",
    integerFlag(1),
  );
}

export function budgetFlags(flags: LogicFlags): Pick<BudgetOptions, "timeoutMs" | "maxSteps"> {
  return { timeoutMs: timeoutMs(flags), maxSteps: flags.maxSteps };
}
