import { Odds, roughPercent } from '#renderer/hud/Odds.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { useForecast } from '#renderer/play/hints.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { forecastKey } from '#shared/games/realm/advice.ts';
import type { Question } from './draft.ts';
import styles from './FightPanel.module.css';
import { say } from './wording.ts';

/** The chance to win the fight that an action begins or, with none, the one on the table; undefined until it has been worked out. */
export function useWinChance(wanted: boolean): (action?: RealmAction) => number | undefined {
  const forecast = useForecast(wanted);
  return (action) => forecast?.[forecastKey(action)];
}

/** An enemy is fought as soon as it is revealed, so its odds are given until the hero has used a token. */
export function FirstChance({ question: { fight, side, decision } }: { question: Question }) {
  const untouched = fight.round === 1 && fight.sides[side].tokens.every(({ spent, on }) => !spent && on === null);
  const wanted = decision.prompt.ask !== 'nextRound' && untouched;
  const chance = useWinChance(wanted)();
  if (!wanted || chance === undefined) return null;
  return (
    <Fact className={styles.chance} label={say('chance.title', { percent: roughPercent(chance) })} tip={say('chance.tip')}>
      {say('chance.label')} <Odds chance={chance} estimate />
    </Fact>
  );
}
