import type { MatchResult, RunResult } from '#shared/profile.ts';

export type Entry = MatchResult | RunResult;

export const isMatch = (entry: Entry): entry is MatchResult => 'scenario' in entry;

/** All that a profile has finished, each match and each campaign once. */
export class History {
  private readonly byId = new Map<string, Entry>();

  get size(): number {
    return this.byId.size;
  }

  /** The oldest first. */
  get entries(): Entry[] {
    return [...this.byId.values()].sort((a, b) => a.at - b.at);
  }

  get(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  /** Of two ends of one match, the earlier stands. Says whether anything has changed. */
  add(entries: Entry[]): boolean {
    let changed = false;
    for (const entry of entries) {
      if ((this.byId.get(entry.id)?.at ?? Infinity) <= entry.at) continue;
      this.byId.set(entry.id, entry);
      changed = true;
    }
    return changed;
  }
}
