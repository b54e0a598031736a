import type { GameMigration } from '#main/engine/migration.ts';

export const migrations: GameMigration[] = [];
