import type { ReactNode } from 'react';
import type { Seat } from '#shared/game.ts';
import type { BattleEvent } from '#shared/games/battle/events.ts';
import { Lines } from '../cards/Cards.tsx';
import { battleNow, libraryOf } from '../state.ts';
import { commandText, loreText, scenarioText } from '../text/rules.ts';
import { LineText } from './LineText.tsx';
import { lineOf } from './lines.ts';

const told = (event: BattleEvent, rules: string[] = []) => (
  <>
    <h3>
      <LineText line={lineOf(event)} plain />
    </h3>
    {rules.length > 0 && <Lines lines={[rules.join(' ')]} />}
  </>
);

/** The two scenarios, the viewer's drawn cards, and the rival's played cards. */
export function announce(event: BattleEvent, viewer: Seat): ReactNode {
  const { content, view, log } = battleNow();
  const library = libraryOf(content);
  switch (event.type) {
    case 'fieldLaid':
      return (
        <>
          {told(event)}
          {view.sides.map(
            ({ scenario }, seat) =>
              scenario && (
                <div key={seat}>
                  <LineText line={{ key: 'battle:keptScenario', names: { name: { seat }, card: { ids: [scenario] } } }} />
                  <Lines lines={[scenarioText(library.scenario(scenario)).flat().join(' ')]} />
                </div>
              ),
          )}
        </>
      );
    case 'commanded':
      return event.seat !== viewer && told(event, event.as === null ? [] : commandText(library.command(event.as)));
    case 'played':
      return event.seat !== viewer && told(event, loreText(library.lore(event.card)));
    case 'drew': {
      // The hand shows the card's rules, and an opening hand is read as it is chosen.
      const begun = log.slice(0, log.indexOf(event)).some(({ type }) => type === 'turn');
      return event.card !== undefined && begun && told(event);
    }
    default:
      return undefined;
  }
}
