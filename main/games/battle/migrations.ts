import type { GameMigration } from '../../engine/migration';

export const migrations: GameMigration[] = [];
