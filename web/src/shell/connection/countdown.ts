/** The network's jitter is less than this, and must not make the seconds stutter. */
const TOLERANCE_MS = 200;

/** Counts down from what the server last said. The device's time of day plays no part. */
export class Countdown {
  private left: number | null = null;
  private since = 0;
  private running = false;

  read(): number | null {
    if (this.left === null || !this.running) return this.left;
    return Math.max(0, this.left - (performance.now() - this.since));
  }

  set(left: number | null, running: boolean): void {
    const shown = this.read();
    const onTime = left !== null && shown !== null && Math.abs(left - shown) < TOLERANCE_MS;
    if (onTime && running && this.running) return;
    this.left = left;
    this.since = performance.now();
    this.running = running;
  }

  stop(): void {
    this.set(this.read(), false);
  }
}
