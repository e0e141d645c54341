/** Calls a function over and over, and lets the worker take its messages between calls. */
export class StepLoop {
  /** A chain of timeouts would be slowed to one in four milliseconds. */
  private readonly channel = new MessageChannel();
  private isQueued = true;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `step` gives the milliseconds until it is next due, or nothing to end the loop. None comes before `restMs`. */
  constructor(step: () => number | undefined, restMs: number) {
    this.channel.port1.onmessage = () => {
      this.isQueued = false;
      clearTimeout(this.timer);
      const waitMs = step();
      if (waitMs === undefined) this.channel.port1.close();
      else if (waitMs === 0) this.wake();
      else this.timer = setTimeout(() => this.wake(), waitMs);
    };
    setTimeout(() => this.channel.port2.postMessage(null), restMs);
  }

  wake(): void {
    if (!this.isQueued) this.channel.port2.postMessage(null);
    this.isQueued = true;
  }
}
