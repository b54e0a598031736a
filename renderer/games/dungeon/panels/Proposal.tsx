// D46.
import { Button } from '#renderer/hud/Button.tsx';
import { PromptLine } from '#renderer/play/PromptLine.tsx';
import { permit } from '#renderer/play/playback.ts';
import type { Decision } from '#shared/game.ts';
import type { DungeonAction } from '#shared/games/dungeon/actions.ts';
import type { Dungeon } from '#shared/games/dungeon/types.ts';
import { CardChip } from '../cards/DungeonCard.tsx';
import { seatName } from '../log/lines.ts';
import { useViewPart } from '../state.ts';
import { cardName, say } from '../text/names.ts';
import { Face } from './Face.tsx';

/** The prompt line while a companion asks leave to use an item. */
export function Proposal({ decision: { seat, prompt }, action }: { decision: Decision<Dungeon>; action: DungeonAction }) {
  const foes = useViewPart('foes');
  const card = 'card' in action ? action.card : '';
  const target = foes.find(({ id }) => action.type === 'attack' && action.foe === id);
  const buttons = (
    <>
      <CardChip id={card} />
      <Button variant="primary" shortcut="Y" data-permit="true" onPress={() => permit(true)}>
        {say('orders.allow')}
      </Button>
      <Button shortcut="N" tip={say('orders.refuseTip')} placement="bottom" data-permit="false" onPress={() => permit(false)}>
        {say('orders.refuse')}
      </Button>
    </>
  );
  return (
    <PromptLine own named={false} seat={seat} Face={Face} buttons={buttons}>
      {say(`orders.asks.${target ? 'attack' : prompt.ask}`, {
        name: seatName(seat),
        card: cardName(card),
        foe: target && cardName(target.card),
      })}
    </PromptLine>
  );
}
