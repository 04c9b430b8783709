// The Lab's line to Python. One request is out at a time, so a slow one cannot pile up others.

export class Line {
  /** `send` takes a request to Python, and `idle` hears that all have been answered. */
  constructor(send, { busy, idle }) {
    Object.assign(this, { send, busy, idle, waiting: [], out: null });
    this.prefix = Math.random().toString(36); // another view of the same Lab has a line too
    this.sent = 0;
  }

  /** `answered` hears the answer. A request takes the place of one that has its `key` and is
   * still waiting: of a slider's values, the last wins. */
  ask(action, details, answered, key = null) {
    if (key && this.waiting.at(-1)?.key === key) this.waiting.pop();
    this.waiting.push({ action, details, answered, key });
    if (!this.out) this.sendNext();
  }

  async hear(answer) {
    if (answer.to !== this.out?.id) return;
    try {
      await this.out.answered(answer);
    } finally {
      this.sendNext();
    }
  }

  sendNext() {
    this.out = this.waiting.shift();
    this.busy(Boolean(this.out));
    if (!this.out) return this.idle();
    this.sent += 1;
    this.out.id = `${this.prefix}-${this.sent}`;
    const { id, action, details } = this.out;
    try {
      this.send({ id, action, with: details });
    } catch {
      this.hear({ to: id, error: "Python has stopped. To start the Lab again, run its cell." });
    }
  }
}
