// D43, D44. What a hero of a campaign knows, and what it could learn.
import { idsOf } from '#shared/id.ts';
import { POWER_KINDS } from './cards.ts';
import { type CardId, LEVELS, type Level, picksAt } from './constants.ts';
import type { DungeonContent, Member } from './content.ts';

type PowerKind = (typeof POWER_KINDS)[number];

/** A level above the first: what it asks for, and the kind of power that it adds. */
export interface Rung {
  level: Level;
  renown: number;
  fee: number;
  kind: PowerKind | undefined;
}

export const rungsOf = ({ growth }: DungeonContent): Rung[] =>
  LEVELS.flatMap((level) => {
    const asked = growth?.levels[level - 2];
    const kind = POWER_KINDS.find((each) => picksAt(level)[each] > picksAt(level - 1)[each]);
    return asked ? { ...asked, level, kind } : [];
  });

export const nextRung = (content: DungeonContent, { level = 1 }: Member): Rung | undefined =>
  rungsOf(content).find((rung) => rung.level > level);

export const printedOf = ({ heroes }: DungeonContent, { hero }: Member) => heroes.find(({ id }) => id === hero);

/** All but its fixed one. */
export const powersOf = (content: DungeonContent, member: Member): CardId[] =>
  member.powers ?? printedOf(content, member)?.pick ?? [];

/** The hero's own powers of one kind that it does not have. */
export function unlearnt(content: DungeonContent, member: Member, kind: PowerKind | undefined): CardId[] {
  const known = [printedOf(content, member)?.fixed, ...powersOf(content, member)];
  return idsOf(content.powers.filter((power) => power.hero === member.hero && power.kind === kind && !known.includes(power.id)));
}

/** The powers that could take the place of this one. */
export const alternativesTo = (content: DungeonContent, member: Member, power: CardId): CardId[] =>
  unlearnt(content, member, content.powers.find(({ id }) => id === power)?.kind);
