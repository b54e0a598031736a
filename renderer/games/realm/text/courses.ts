import { sentences } from '#renderer/play/cards/prose.ts';
import type { Hunt, March } from '#shared/games/realm/cards.ts';
import { headed, say } from './compose.ts';
import { cardLanguage, effectsText, VOICES } from './effects.ts';
import { placeName } from './names.ts';

/** R70 */
export const marchText = ({ n, place, halt, there }: March): string =>
  headed(
    [say('moment.roundEnd')],
    sentences(
      say('course.march', { count: n, place: placeName(place) }),
      halt > 0 && say('course.halt', { count: halt }),
      there.length > 0 && headed([say('course.there')], effectsText(there, 'piece')),
    ),
  );

/** R68 */
export function huntText({ of, counter, pace, caught }: Hunt): string {
  const hexes = pace.map((n) => (typeof n === 'number' ? n : cardLanguage.amount(n))).join(' + ');
  const values = { who: VOICES.piece.phrase(of), counter: cardLanguage.counterName(counter), hexes };
  return sentences(
    headed([say('moment.roundEnd')], say('course.hunt', values)),
    headed([say('course.caught')], effectsText(caught)),
  );
}
