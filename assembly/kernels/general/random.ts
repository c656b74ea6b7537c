/** The next state of a linear congruential generator, whose upper bits serve the walks and the bold beliefs. */
export function nextRandom(random: u32): u32 {
  return random * 1664525 + 1013904223;
}
