import type { GameMigration } from '#main/engine/migration.ts';

/** Format 1 dealt panic's damage before the counter, in a step that went on to gather the lore. */
function panicAfterCombat(state: object): void {
  const { steps } = state as { steps: { step: string }[] };
  let end = 0;
  for (let index = 0; index < steps.length; index++) {
    if (steps[index]?.step === 'combatOver') end = index;
    if (steps[index]?.step !== 'panic') continue;
    steps[index] = { step: 'gather' };
    steps.splice(end + 1, 0, { step: 'panic' });
    index++;
  }
}

const stampTurns: GameMigration = {
  to: 2,
  turnBegunBy({ type, seat, round }: { type: string; seat: number; round: number }) {
    return type === 'turn' ? { round, seat } : undefined;
  },
};

export const migrations: GameMigration[] = [stampTurns, { to: 2, state: panicAfterCombat }];
