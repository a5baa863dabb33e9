/** The search has done all the work that it was allowed. */
export class OutOfBudget extends Error {}

/** Counts work rather than time, so that a game gets the same verdict on any machine. */
export class Budget {
  private left: number;

  private readonly onProgress: (() => void) | undefined;

  /** `onProgress` is called now and then, and may throw to stop the work. */
  constructor(allowed: number, onProgress?: () => void) {
    this.left = allowed;
    this.onProgress = onProgress;
  }

  spend(amount = 1): void {
    if ((this.left -= amount) < 0) throw new OutOfBudget();
    if ((this.left & 4095) < amount) this.onProgress?.();
  }
}
