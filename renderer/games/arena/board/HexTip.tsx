import { useTranslation } from 'react-i18next';
import { classes } from '#renderer/hud/classes.ts';
import { Odds, percent } from '#renderer/hud/Odds.tsx';
import { RichLine, RichText } from '#renderer/hud/RichText.tsx';
import { CellTooltip } from '#renderer/play/board/CellTooltip.tsx';
import tip from '#renderer/play/board/Tooltip.module.css';
import type { Preview } from '#shared/games/arena/advice.ts';
import { BLOCKED, distanceOf, type Field, type Hex, LETHAL, NOBODY, OFF, START } from '#shared/games/arena/field.ts';
import type { FighterView } from '#shared/games/arena/view.ts';
import { Stats, Weapons } from '../cards/ArenaCard.tsx';
import { Condition } from '../cards/Condition.tsx';
import { cardName, weaponName } from '../cards/text.ts';
import { useLibrary } from '../library.ts';
import { LineText } from '../log/LineText.tsx';
import { fighterIn, useArena } from '../state.ts';
import type { Choice } from './choices.ts';
import styles from './HexTip.module.css';

function FighterFacts({ fighter }: { fighter: FighterView }) {
  const card = useLibrary().card(fighter.card);
  return (
    card.type === 'fighter' && (
      <>
        <strong>{cardName(card.id)}</strong>
        <Stats card={card} fighter={fighter} />
        <Weapons card={card} fighter={fighter} />
        <Condition fighter={fighter} />
      </>
    )
  );
}

function AttackFacts({ preview }: { preview: Preview }) {
  const { t } = useTranslation('arena');
  const { card } = useLibrary();
  const view = useArena((shown) => shown.view);
  const { strike, hit, tie, kill, damage, dice, defence, supporters, defenders, trapped, backlash } = preview;
  const weapon = fighterIn(view, strike.fighter).profile.weapons[strike.weapon];
  const target = fighterIn(view, strike.target);
  const printed = card(target.card);
  if (!weapon || printed.type !== 'fighter') return null;
  const saves = target.guard ? '[block][dodge]' : `[${printed.defence.symbol}]`;
  return (
    <>
      <strong>
        {t('preview.title', {
          fighter: cardName(fighterIn(view, strike.fighter).card),
          weapon: weaponName(weapon.id),
          target: cardName(target.card),
        })}
      </strong>
      <p className={styles.odds}>
        <Odds chance={hit} />
        <span>
          <RichText text={t('preview.hit', { count: damage })} />
        </span>
      </p>
      <RichLine text={t('preview.dice', { dice, symbol: `[${weapon.symbol}]`, defence, saves })} />
      <RichLine text={kill > 0 && t('preview.kill', { percent: percent(kill) })} />
      <RichLine text={tie > 0 && t('preview.tie', { percent: percent(tie) })} className={tip.dim} />
      <RichLine text={supporters.length > 0 && t('preview.supporters', { count: supporters.length })} />
      <RichLine text={defenders.length > 0 && t('preview.defenders', { count: defenders.length })} />
      <RichLine text={trapped && t('preview.trapped')} />
      <RichLine text={weapon.sweep === true && t('preview.sweep')} />
      <RichLine text={backlash > 0 && t('preview.backlash', { percent: percent(backlash) })} className={tip.warning} />
    </>
  );
}

function GroundFacts({ hex, field }: { hex: Hex; field: Field }) {
  const { t } = useTranslation('arena');
  const view = useArena((shown) => shown.view);
  const [ground, seat = NOBODY] = [field.ground[hex], field.territory[hex]];
  const token = view.tokens.find((each) => each.hex === hex);
  if (ground === OFF) return null;
  return (
    <>
      <RichLine
        text={token !== undefined && t(token.number === null ? 'ground.hidden' : 'ground.token', { number: token.number })}
      />
      <RichLine text={(ground === LETHAL || view.lethal.includes(hex)) && t('ground.lethal')} />
      <RichLine text={ground === BLOCKED && t('ground.blocked')} />
      <RichLine text={ground === START && t('ground.start')} />
      <p className={tip.dim}>
        {seat === NOBODY ? (
          t('ground.nobody')
        ) : (
          <LineText plain line={{ key: 'arena:ground.territory', names: { name: { seat } } }} />
        )}
      </p>
    </>
  );
}

export function HexTip({ hex, choice, field }: { hex: Hex; choice?: Choice; field: Field }) {
  const { t } = useTranslation('arena');
  const fighter = useArena(({ view }) => view.fighters.find((each) => each.hex === hex));
  const ask = useArena(({ decision }) => decision?.prompt.ask);
  const route = choice?.route ?? choice?.preview;
  // The tooltip keeps clear of a charge's target, or else of the way here.
  const quarry = choice?.kind === 'charge' ? choice.preview?.strike.target : undefined;
  const from = useArena(({ view }) => (quarry === undefined ? undefined : fighterIn(view, quarry).hex)) ?? route?.path[0];
  return (
    <CellTooltip from={from}>
      {choice?.preview ? <AttackFacts preview={choice.preview} /> : fighter && <FighterFacts fighter={fighter} />}
      {!choice?.preview && <GroundFacts hex={hex} field={field} />}
      {choice && (
        <div className={classes(styles.part, tip.ruled)}>
          <RichLine text={!!route?.burns && t('preview.burns', { count: route.burns })} className={tip.warning} />
          <RichLine text={!!route?.fatal && t('preview.fatal')} className={tip.warning} />
          <RichLine
            text={
              !!route &&
              distanceOf(route.path) < route.path.length - 1 &&
              t('preview.distance', { count: distanceOf(route.path) })
            }
            className={tip.dim}
          />
          <p className={tip.action}>{t([`does.${choice.kind}_${ask}`, `does.${choice.kind}`])}</p>
        </div>
      )}
    </CellTooltip>
  );
}
