import { Odds, roughPercent } from '#renderer/hud/Odds.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { useForecast } from '#renderer/play/hints.ts';
import type { RealmAction } from '#shared/games/realm/actions.ts';
import { forecastKey } from '#shared/games/realm/advice.ts';
import styles from './FightPanel.module.css';
import { say } from './wording.ts';

/** The chance to win the fight that an action begins or, with none, the one on the table; undefined until it has been worked out. */
export function useWinChance(wanted: boolean): (action?: RealmAction) => number | undefined {
  const forecast = useForecast(wanted);
  return (action) => forecast?.[forecastKey(action)];
}

/** It stands beside each choice of a fight. Between rounds, the button that fights on has it. */
export function Chance() {
  const chance = useWinChance(true)();
  if (chance === undefined) return null;
  return (
    <Fact className={styles.chance} label={say('chance.title', { percent: roughPercent(chance) })} tip={say('chance.tip')}>
      {say('chance.label')} <Odds chance={chance} estimate />
    </Fact>
  );
}
