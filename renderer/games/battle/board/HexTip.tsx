import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import type { Line } from '#renderer/hud/Sentence.tsx';
import { CellTooltip } from '#renderer/play/board/CellTooltip.tsx';
import tip from '#renderer/play/board/Tooltip.module.css';
import type { Hex } from '#shared/games/battle/constants.ts';
import { halfOf, inMiddleRow } from '#shared/games/battle/field.ts';
import type { UnitView } from '#shared/games/battle/view.ts';
import { Abilities, Lines, Stats } from '../cards/Cards.tsx';
import { LineText } from '../log/LineText.tsx';
import { type Name, seatName, unitName } from '../log/names.ts';
import { useBattle, useLibrary, useView } from '../state.ts';
import { nameOf } from '../text/names.ts';
import { boonText } from '../text/rules.ts';
import { stakeText } from '../text/stakes.ts';
import { reasonFor, useChoices } from './choices.ts';
import { Forecast } from './Forecast.tsx';
import { useGround } from './ground.ts';
import styles from './HexTip.module.css';
import type { HexChoice } from './offered.ts';

const ACTION = classes(tip.action, tip.ruled);

function UnitFacts({ unit, brief = false }: { unit: UnitView; brief?: boolean }) {
  const { t } = useTranslation('battle');
  const card = useLibrary().unit(unit.kind);
  const states = [...(unit.weak ? ['weak'] : []), ...unit.markers].map((state) => t(`state.${state}`));
  return (
    <>
      <div className={styles.head}>
        <strong>{unitName(unit.id)}</strong>
        <Stats card={card} health={unit.health} />
      </div>
      {!brief && (
        <bdi className={tip.dim}>
          {t('tip.owner', { name: seatName(unit.seat), troop: t(`battle-text:troop.${card.troop}`) })}
        </bdi>
      )}
      {!brief && <Abilities card={card} ground="dark" />}
      {states.length + unit.boons.length > 0 && <Lines lines={[...states, ...unit.boons.map(boonText)]} />}
    </>
  );
}

export function HexTip({ hex, choice }: { hex: Hex; choice?: HexChoice }) {
  const { t } = useTranslation('battle');
  const ground = useGround();
  const { units, banners, graveyards, own, sides } = useView();
  const { actor, kind } = useChoices();
  const advice = useBattle((shown) => shown.advice);
  const unit = units.find((each) => each.hex === hex);
  const laid = own?.laid.find((card) => card.hex === hex);
  const terrain = ground.terrain(hex);
  const graveyard = graveyards.some((each) => each.hex === hex);
  const place = graveyard ? nameOf('graveyard') : t(`terrain.${terrain}.name`);
  const reason =
    unit &&
    (reasonFor(advice, { type: 'order', unit: unit.id }) ??
      (actor !== null && reasonFor(advice, { type: 'attack', unit: actor, target: unit.id })));
  const facts: Line<Name>[] = [
    ...(terrain !== 'open' || !(unit || laid || choice) ? [{ key: `battle:terrain.${terrain}.rule` }] : []),
    ...banners
      .filter((banner) => banner.hex === hex)
      .map(({ value, owner }) => ({
        key: owner === null ? 'battle:tip.banner' : 'battle:tip.ownBanner',
        values: { count: value },
        names: owner === null ? undefined : { name: { seat: owner } },
      })),
    // B3: no line on the field shows how the middle row is shared.
    ...(!choice && inMiddleRow(hex) ? [{ key: 'battle:tip.half', names: { name: { seat: halfOf(hex) } } }] : []),
    ...(graveyard ? [{ key: 'battle-text:graveyard' }] : []),
    ...(!laid && sides.some(({ deployed, deployment }) => deployed && deployment.includes(hex))
      ? [{ key: 'battle:tip.faceDown' }]
      : []),
    ...(choice?.targets?.length ? [{ key: 'battle:tip.inReach', values: { count: choice.targets.length } }] : []),
  ];
  const from = choice && units[actor ?? -1]?.hex;
  // A plain move needs no tooltip: its path is drawn.
  if (choice?.does === 'move' && facts.length === 0) return null;
  const notes = facts.map((fact) => (
    <p key={fact.key} className={unit && tip.dim}>
      <LineText line={fact} />
    </p>
  ));
  if (unit && choice?.forecast)
    return (
      <CellTooltip
        from={units[choice.forecast.unit]?.hex}
        beyond={choice.forecast.retreats.flatMap(({ path }) => path)}
        className={styles.attack}
      >
        <div>
          <UnitFacts unit={unit} brief />
          {notes}
          <p className={ACTION}>{t(choice.path ? 'does.approach' : 'does.attack', { name: unitName(choice.forecast.unit) })}</p>
        </div>
        <Forecast forecast={choice.forecast} />
      </CellTooltip>
    );
  return (
    <CellTooltip from={from}>
      {unit ? <UnitFacts unit={unit} /> : <strong>{laid ? nameOf(laid.kind) : place}</strong>}
      {notes}
      {choice?.stake && <p>{stakeText(choice.stake)}</p>}
      {choice && <p className={ACTION}>{t(`does.${choice.does}`, { name: kind && nameOf(kind) })}</p>}
      {reason && !choice && <p className={classes(tip.warning, tip.ruled)}>{t(`reason.${reason}`)}</p>}
    </CellTooltip>
  );
}
