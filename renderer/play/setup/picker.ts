import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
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
  /** Null stands for chance. */
  pictureOf(side: string | null): ReactNode;
  /** The index of the one seat that may pick, where the others may not. */
  only?: number;
}

/** Which seat is picking its side: `Seats` chooses the seat, and `Gallery` its side. */
export function usePicker({ game, seats, nameOf, pictureOf, only }: Sides) {
  const { t } = useTranslation(`${game}-setup`);
  const [picking, pick] = useState(0);
  // The seat that was picking may have been removed.
  const picked = seats.findIndex(({ key }) => key === picking);
  const index = only ?? Math.max(0, picked);
  const { key, side } = seats[index] as SeatPlan;
  const lookOf = (id: string | null): SideLook => ({ name: id ? nameOf(id) : t('chance.name'), picture: pictureOf(id) });
  return { game, seats, index, key, side, pick, lookOf };
}

export type Picker = ReturnType<typeof usePicker>;
