import type { GameMigration } from '#main/engine/migration.ts';

const stampTurns: GameMigration = {
  to: 2,
  turnBegunBy(event: { type: string; seat: number; round: number }, round) {
    if (event.type === 'round') return { round: event.round, seat: null };
    return event.type === 'activation' || event.type === 'endPhase' ? { round, seat: event.seat } : undefined;
  },
};

export const migrations: GameMigration[] = [stampTurns];
