import type { CSSProperties } from 'react';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { reducedMotion, useSettings } from '#renderer/settings.ts';
import type { FightResult } from '#shared/games/realm/events.ts';
import type { FightView } from '#shared/games/realm/view.ts';
import { DiceTray } from '../dice/DiceTray.tsx';
import { useRoll } from '../dice/useRoll.ts';
import { useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { cardName } from '../text/names.ts';
import { Abilities } from './Abilities.tsx';
import { previewOf } from './advice.ts';
import { Chance } from './Chance.tsx';
import { Commands } from './Commands.tsx';
import { foeOf, type Side } from './draft.ts';
import { Fighter } from './Fighter.tsx';
import { FightingOut } from './FightOut.tsx';
import styles from './FightPanel.module.css';
import { useFightKeys } from './keys.ts';
import { Party } from './Party.tsx';
import { Plate } from './Plate.tsx';
import { Pool } from './Pool.tsx';
import { personFights } from './pace.ts';
import { useFightSounds } from './sounds.ts';
import { useStakes } from './stakes.ts';
import { type Choosing, useChoosing } from './useChoosing.ts';
import { caption, isBlow, say } from './wording.ts';

const SIDES = [0, 1] as const;

const titleOf = ({ sides }: FightView) => say('title', { hero: cardName(sides[0].card), foe: cardName(sides[1].card) });

/** The damage that the choice in hand would do to a side. */
function threatTo(side: Side, choosing: Choosing | null): number {
  if (!choosing) return 0;
  const { question, previewed } = choosing;
  const victim = question.decision.prompt.ask === 'combat' ? foeOf(question.side) : question.side;
  return side === victim ? (previewOf(question.advice, previewed)?.damage ?? 0) : 0;
}

/** The round, and the gold faces that decided who is first in it. */
function Versus({ fight }: { fight: FightView }) {
  const counted = useRealm(
    ({ log }) => log.findLast(({ type }) => type === 'cast' || type === 'initiative')?.type === 'initiative',
  );
  return (
    <div className={styles.versus}>
      <Icon name={SYMBOL_LOOKS.combat.icon} className={styles.swords} />
      <strong>{say('round', { round: Math.max(1, fight.round) })}</strong>
      <div className={styles.initiative} data-initiative>
        {counted &&
          fight.round > 0 &&
          SIDES.map((side) => {
            const { card, initiative } = fight.sides[side];
            return (
              <Fact
                key={side}
                label={say('initiative.count', { name: cardName(card), count: initiative })}
                tip={say('initiative.rule')}
              >
                <b>{initiative}</b>
                {fight.first === side && <small>{say('initiative.first')}</small>}
              </Fact>
            );
          })}
      </div>
    </div>
  );
}

function Banner({ fight: { sides, party }, result }: { fight: FightView; result: FightResult }) {
  const viewer = useRealm((shown) => shown.viewer);
  const name = cardName(sides[result === 'won' || result === 'retreated' ? 0 : 1].card);
  const isParty = party.length > 0 && (result === 'won' || result === 'retreated');
  const decided = result === 'won' || result === 'lost';
  // The result is side 0's, and whoever plays its foe sees it from the other side.
  const mirrored = { won: 'lost', lost: 'won', retreated: 'foeFled', foeFled: 'retreated' } as const;
  const seen = sides[1].controller === viewer && viewer >= 0 ? mirrored[result] : result;
  return (
    <div className={styles.banner} role="status" data-result={seen}>
      <strong>{say(`result.${seen}`)}</strong>
      {say(`${isParty ? 'party' : 'result'}.${decided ? 'wins' : 'leaves'}`, { name })}
    </div>
  );
}

function Fight({ fight }: { fight: FightView }) {
  const { playing, log, deputised } = useRealm((shown) => shown);
  const roll = useRoll();
  const choosing = useChoosing();
  const { reward, penalty } = useStakes(fight);
  const keys = useFightKeys(choosing);
  useFightSounds();
  const blow = (fight.round > 0 && log.findLast(isBlow)) || null;
  const ended = playing?.event.type === 'fightEnded' ? playing.event.result : null;
  const between = fight.round === 0 || blow?.type === 'cast' || ended;
  const acting = choosing?.question.side ?? (between ? null : fight.acting);
  const style = { '--beat': `${reducedMotion() ? 0 : (playing?.duration ?? 0)}ms` } as CSSProperties;

  // The board must be clear, for a hex to be picked.
  if (roll?.purpose === 'retreat')
    return (
      <section className={styles.aside} style={style} aria-label={titleOf(fight)} data-fight="retreat">
        {SIDES.map((side) => (
          <Plate key={side} fighter={fight.sides[side]} acting={false} penalty={side === 1 ? penalty : undefined} />
        ))}
        {ended && <Banner fight={fight} result={ended} />}
      </section>
    );

  const plate = (side: Side) => (
    <Plate
      fighter={fight.sides[side]}
      acting={acting === side}
      threat={threatTo(side, choosing)}
      penalty={side === 1 ? penalty : undefined}
    >
      {side === 0 && <Party fight={fight} />}
      <Abilities
        fighter={fight.sides[side]}
        choosing={choosing?.question.side === side ? choosing : null}
        blow={blow?.side === side ? blow : null}
        reward={side === 1 ? reward : undefined}
      />
    </Plate>
  );
  return (
    <section className={styles.fight} style={style} aria-label={titleOf(fight)} data-fight="open" data-wide="always" {...keys}>
      {plate(0)}
      {plate(1)}
      <div className={styles.sides}>
        <Fighter fighter={fight.sides[0]} side={0} />
        <Versus fight={fight} />
        <Fighter fighter={fight.sides[1]} side={1} />
      </div>
      <p className={styles.caption}>
        <RichText text={blow ? caption(blow, fight) : say('blow.fightBegan')} />
        {choosing && choosing.question.decision.prompt.ask !== 'nextRound' && <Chance />}
      </p>
      <div className={styles.pools}>
        <Pool fight={fight} side={0} choosing={choosing} />
        {roll && <DiceTray roll={roll} />}
        <Pool fight={fight} side={1} choosing={choosing} />
        {ended && <Banner fight={fight} result={ended} />}
      </div>
      {deputised ? !ended && <FightingOut /> : choosing && <Commands choosing={choosing} />}
    </section>
  );
}

/** The fight on the table, as it will be once the blow that is playing has landed. */
export function FightPanel() {
  const { view, playing, players, outcome } = useRealm((shown) => shown);
  const speed = useSettings((settings) => settings.speed);
  // A game may be conceded in the middle of one.
  const fight = outcome ? null : (playing?.view.fight ?? view.fight);
  return fight && (speed === 'full' || personFights(fight, players)) ? <Fight fight={fight} /> : null;
}
