/** Runs work one piece at a time, in the order given. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.last.then(work);
    this.last = done.catch(() => {});
    return done;
  }

  async idle(): Promise<void> {
    await this.last;
  }
}
