import { signed } from '#renderer/hud/formats.ts';
import { inline, ownWording, sentences } from '#renderer/play/cards/prose.ts';
import type { Twist } from '#shared/games/dungeon/twists.ts';
import { abilitiesText, text } from './language.ts';

export function twistText({ id, surges, deeper, experience, abilities }: Twist): string {
  const own = ownWording(`dungeon-story:twists.${id}.text`);
  if (own) return inline(own);
  return sentences(
    surges ? text('twist.surges', { n: signed(surges) }) : undefined,
    deeper ? text(deeper > 0 ? 'twist.deeper' : 'twist.nearer', { count: Math.abs(deeper) }) : undefined,
    experience ? text('terms.experience', { count: experience }) : undefined,
    ...abilitiesText(abilities),
  );
}
