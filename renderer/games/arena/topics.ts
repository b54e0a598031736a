import { i18next } from '#renderer/i18n.ts';
import type { Topic } from '#renderer/play/screen.ts';
import { ASKINGS } from '#shared/asking.ts';
import { cardName } from './cards/text.ts';
import { libraryOf } from './library.ts';
import { arenaNow } from './state.ts';

/** The reactions printed on the viewer's fighters and their upgrades, which have no place in the hand to be set from. */
export function topics(): Topic[] {
  const { content, view, viewer } = arenaNow();
  const options = Object.fromEntries(
    ASKINGS.map((asking) => [
      asking,
      { label: i18next.t(`hud:asking.${asking}`), about: i18next.t(`arena:printedAsking.${asking}`) },
    ]),
  );
  return view.fighters
    .flatMap(({ seat, out, card, upgrades }) => (seat === viewer && !out ? [card, ...upgrades] : []))
    .map(libraryOf(content).card)
    .filter((card) => card.type !== 'objective' && card.power?.on)
    .map(({ id }) => ({ topic: id, label: cardName(id), options }));
}
