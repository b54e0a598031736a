import { z } from 'zod';
import { attempt } from '#renderer/play/notices.ts';
import { rememberSetup } from '#renderer/play/setup/remembered.ts';
import { useSettings } from '#renderer/settings.ts';
import { pointsOf, type SavedArmy, savedArmySchema } from '#shared/games/battle/army.ts';
import { MUSTER_POINTS } from '#shared/games/battle/constants.ts';
import { isShared } from '#shared/ipc.ts';
import { battleNow, libraryOf } from '../state.ts';

const armiesSchema = z.array(savedArmySchema).catch([]);

/** One for each faction that has been mustered. */
const lastArmies = (): SavedArmy[] => armiesSchema.parse(useSettings.getState().setups.battle?.armies);

export const lastArmyOf = (faction: string): SavedArmy | undefined => lastArmies().find((each) => each.faction === faction);

/** Call it as the muster ends. At a shared screen an army is a secret, and a war's larger one would not fit the next game. */
export function rememberArmy(): void {
  const { content, players, view, viewer } = battleNow();
  const faction = view.sides[viewer]?.faction;
  if (!faction || !view.own || isShared(players)) return;
  const { army, deck, swaps } = view.own;
  if (pointsOf(libraryOf(content).faction(faction), army) > MUSTER_POINTS) return;
  const others = lastArmies().filter((each) => each.faction !== faction);
  attempt(rememberSetup('battle', { armies: [...others, { faction, army, deck, swaps }] }));
}
