import { i18next } from '#renderer/i18n.ts';
import type { Hex } from '#shared/games/realm/constants.ts';
import { hexName } from '../board/hexText.ts';
import { useAdvice, useLibrary } from '../state.ts';

/** R57: the button for a hex that a ferry goes to, since its harbour may be out of sight. */
export function useFerry() {
  const { board } = useLibrary();
  const advice = useAdvice();
  return (hex: Hex) => {
    const fare = advice?.routes.find((route) => route.hex === hex)?.fare;
    if (fare === undefined) return undefined;
    const label = i18next.t('realm:actions.ferry', { place: hexName(board.cell(hex)) });
    return { icon: 'gi:sailboat', label, rules: [i18next.t('realm:actions.ferryTip', { fare })] };
  };
}
