import { remember } from '#main/engine/remember.ts';
import { Pool } from '../../rules/combat/pool.ts';
import type { Combatant } from './combatant.ts';

/** What lasts for a combat round. `used` has a bit for each of the combatant's abilities, and `empowered` one for each symbol. */
export interface Status {
  used: number;
  empowered: number;
  guard: number;
  extraActions: number;
  reflecting: boolean;
  passed: boolean;
}

const FRESH: Status = { used: 0, empowered: 0, guard: 0, extraActions: 0, reflecting: false, passed: false };

let slots = 0;

/** `work`, done once for each state or group of states. */
export function memoized<Subject extends { results: unknown[] }, Result>(work: (subject: Subject) => Result) {
  const slot = slots++;
  return (subject: Subject): Result => {
    subject.results[slot] ??= work(subject);
    return subject.results[slot] as Result;
  };
}

/** Every state that a combatant has come to. Each is made once, so that what is worked out for it is kept. */
export class StateTable {
  count = 0;
  private readonly groups = new Map<string, StateGroup>();

  constructor(readonly combatant: Combatant) {}

  group({ used, empowered, guard, extraActions, reflecting, passed }: Status): StateGroup {
    const key = `${used} ${empowered} ${guard} ${extraActions} ${reflecting} ${passed}`;
    return (
      this.groups.get(key) ??
      remember(this.groups, key, new StateGroup(this, { used, empowered, guard, extraActions, reflecting, passed }))
    );
  }

  /** R31: with the tokens of `up` on their second face. */
  cast(up: number): SideState {
    return this.group(FRESH).get(this.combatant.tokens.all, up, 0);
  }
}

/** The states that have the same status. */
export class StateGroup {
  readonly results: unknown[] = Array(slots);
  private readonly states = new Map<number, SideState>();
  private readonly links = new Map<keyof Status, Map<number | boolean, StateGroup>>();

  constructor(
    readonly table: StateTable,
    readonly status: Status,
  ) {}

  get(loose: number, up: number, stacked: number): SideState {
    const size = this.table.combatant.tokens.all + 1;
    const key = (stacked * size + (up & loose)) * size + loose;
    return (
      this.states.get(key) ?? remember(this.states, key, new SideState(this, this.table.count++, loose, up & loose, stacked))
    );
  }

  with<Name extends keyof Status>(name: Name, value: Status[Name]): StateGroup {
    const links = this.links.get(name) ?? remember(this.links, name, new Map());
    return links.get(value) ?? remember(links, value, this.table.group({ ...this.status, [name]: value }));
  }
}

/** One side in the middle of a combat round, apart from its health. */
export class SideState extends Pool {
  readonly combatant: Combatant;
  readonly status: Status;
  readonly results: unknown[] = Array(slots);

  constructor(
    readonly group: StateGroup,
    readonly id: number,
    loose: number,
    up: number,
    stacked: number,
  ) {
    super(group.table.combatant.tokens, loose, up, stacked, group.status.empowered);
    this.combatant = group.table.combatant;
    this.status = group.status;
  }

  with<Name extends keyof Status>(name: Name, value: Status[Name]): SideState {
    return this.group.with(name, value).get(this.loose, this.up, this.stacked);
  }

  protected override lying(loose: number, up: number, stacked: number): this {
    return this.group.get(loose, up, stacked) as this;
  }
}
