import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import type { GameId } from '#shared/game.ts';
import type { SeatPlan } from './plan.ts';

/** How a hero or an army is shown. */
export interface SideLook {
  name: string;
  picture: ReactNode;
}

interface Sides {
  game: GameId;
  seats: SeatPlan[];
  nameOf(side: string): string;
  pictureOf(side: string): ReactNode;
  /** For the die that stands for a side that is left to chance. */
  chanceClass?: string;
  /** The index of the one seat that may pick, where the others may not. */
  only?: number;
}

export const ChanceIcon = ({ className }: { className?: string }) => (
  <Icon name="gi:perspective-dice-six-faces-random" className={className} />
);

/** Which seat is picking its side: `Seats` chooses the seat, and `Gallery` its side. */
export function usePicker({ game, seats, nameOf, pictureOf, chanceClass, only }: Sides) {
  const { t } = useTranslation(`${game}-setup`);
  const [picking, pick] = useState(0);
  // The seat that was picking may have been removed.
  const picked = seats.findIndex(({ key }) => key === picking);
  const index = only ?? Math.max(0, picked);
  const { key, side } = seats[index] as SeatPlan;
  const chance = { name: t('chance.name'), picture: <ChanceIcon className={chanceClass} /> };
  const lookOf = (id: string | null): SideLook => (id ? { name: nameOf(id), picture: pictureOf(id) } : chance);
  return { game, seats, index, key, side, pick, lookOf };
}

export type Picker = ReturnType<typeof usePicker>;
