import { useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { MathUtils } from 'three';
import type { Route } from '../../../../shared/games/realm/advice';
import { DIE_FACES, FACE_TERRAINS, type Hex } from '../../../../shared/games/realm/words';
import { RichText } from '../../../hud/RichText';
import { toScreen, watchCamera } from '../../../table/camera';
import { DieChip } from '../dice/DieChip';
import { useLibrary, useRealm } from '../state';
import { SYMBOL_LOOKS } from '../symbols';
import { cardName, placeName } from '../text/names';
import { standingPoint } from './ground';
import styles from './HexControls.module.css';
import { hexName } from './hexText';
import { numeralOf, useHeldQuests } from './quests';

/** What lies on a hex, and what can be done there, a sentence each. */
function useFacts(hex: Hex): string[] {
  const { t } = useTranslation('realm-board');
  const { board } = useLibrary();
  const { site, region, gem, road, edges } = board.cell(hex);
  const view = useRealm((shown) => shown.view);
  const viewer = useRealm((shown) => shown.viewer);
  const { villain, heroes } = view;
  const quests = useHeldQuests().filter(({ hexes }) => hexes.includes(hex));
  const marching = villain.hex !== null && villain.left > 0 && board.march.slice(-villain.left).includes(hex);
  return [
    site && t(`site.${site.kind}`),
    site && region && t('region', { place: placeName(region) }),
    gem && t(`${view.spentGems.includes(hex) ? 'spentGem' : 'gem'}.${gem}`),
    ...view.storyQuests
      .filter((quest) => quest.hex === hex)
      .map(({ card, slot, lore }) => t('storyQuest', { quest: cardName(card), numeral: numeralOf(slot), count: lore })),
    ...quests.map(({ card, seat }) =>
      t(seat === viewer ? 'ownQuest' : 'rivalQuest', { quest: cardName(card), hero: cardName(heroes[seat]?.id ?? '') }),
    ),
    road && t('road'),
    edges.some((edge) => edge.river && !edge.road) && t('river'),
    edges.some((edge) => edge.river && edge.road) && t('bridge'),
    ...heroes.filter((hero) => hero.hex === hex).map(({ id }) => t('hero', { hero: cardName(id) })),
    villain.hex === hex && t('villain', { villain: cardName(villain.card) }),
    marching && t('march', { villain: cardName(villain.card) }),
  ].filter((fact) => typeof fact === 'string');
}

/** Sets the tooltip beside its hex, on the side away from the path if there is room. */
function useBeside(hex: Hex, origin: Hex | null) {
  const { board } = useLibrary();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = () => {
      if (!ref.current) return;
      const { offsetWidth: width, offsetHeight: height, style } = ref.current;
      const middle = toScreen(standingPoint(board, hex));
      const reach = Math.max(
        ...[standingPoint(board, hex, 1.3), standingPoint(board, hex, 0, 1.3)].map((point) =>
          Math.abs(toScreen(point).x - middle.x),
        ),
      );
      const [left, right] = [middle.x - reach - width, middle.x + reach];
      const start = toScreen(standingPoint(board, origin ?? hex));
      const leftward = (start.x > middle.x && left > 0) || right + width > innerWidth;
      // Pushed to the path's side by the window's edge, it goes above or below.
      const overPath = origin !== null && leftward !== start.x > middle.x;
      const top = !overPath ? middle.y - height / 2 : start.y > middle.y ? middle.y - reach - height : middle.y + reach;
      const [x, y] = [leftward ? left : right, MathUtils.clamp(top, 8, innerHeight - height - 8)];
      style.translate = `${Math.round(Math.max(0, x))}px ${Math.round(y)}px`;
    };
    place();
    return watchCamera(place);
  });
  return ref;
}

export function HexTip({ id, hex, route, origin }: { id: string; hex: Hex; route?: Route; origin: Hex | null }) {
  const { t } = useTranslation('realm-board');
  const cell = useLibrary().board.cell(hex);
  const facts = useFacts(hex);
  const ref = useBeside(hex, route ? origin : null);
  const city = cell.site?.kind === 'city';
  const faces = DIE_FACES.filter((face) => FACE_TERRAINS[face].includes(cell.terrain));
  return (
    <div ref={ref} id={id} role="tooltip" className={styles.tip}>
      <strong>{hexName(cell)}</strong>
      <p className={styles.dice}>
        <span>
          <RichText text={t(city ? 'entered.city' : `entered.${cell.terrain}`)} symbols={SYMBOL_LOOKS} />
        </span>
        {!city && faces.map((face) => <DieChip key={face} face={face} />)}
      </p>
      {facts.map((fact) => (
        <p key={fact}>
          <RichText text={fact} symbols={SYMBOL_LOOKS} />
        </p>
      ))}
      {route && <p className={styles.route}>{route.dice.length ? t('spends', { count: route.dice.length }) : t('choose')}</p>}
    </div>
  );
}
