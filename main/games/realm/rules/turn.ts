import { expire } from '#main/engine/cards/steps.ts';
import { must } from '#main/engine/list.ts';
import { chill } from './cold.ts';
import { settleUp } from './party.ts';
import { asks, heroAt, legal, next, type RealmHandlers, triggered } from './play.ts';
import { takeAction } from './turn-actions.ts';
import { actionCost, offerTurn } from './turn-offers.ts';

export const turnSteps = {
  beginTurn: {
    run(play, { seat }) {
      const hero = heroAt(play, seat);
      if (hero.out) return;
      for (const each of play.state.heroes) {
        each.used = [];
        each.trail = [];
      }
      play.state.turn = { seat, actions: settleUp(play, hero) };
      play.referee.beginTurn({ round: play.state.round, seat }, { type: 'turn', seat, hex: hero.hex });
      next(play, ...triggered(play, hero, 'turn'), { step: 'turn', seat });
    },
  },
  turn: {
    skip: (position, { seat }) => heroAt(position, seat).out,
    ask: (position, { seat }) =>
      asks(
        seat,
        'turn',
        legal((offer) => offerTurn(position, heroAt(position, seat), offer, false)),
        { count: position.state.turn?.actions },
      ),
    answer(play, step, action) {
      if (action.type === 'end') return next(play, ...triggered(play, heroAt(play, step.seat), 'turnEnd'), { step: 'endTurn' });
      must(play.state.turn, 'turn').actions -= actionCost(play, heroAt(play, step.seat), action);
      next(play, step);
      takeAction(play, heroAt(play, step.seat), action);
    },
  },
  endTurn: {
    run(play) {
      if (play.state.turn) chill(play, heroAt(play, play.state.turn.seat));
      play.state.turn = null;
      expire(play, 'turn');
    },
  },
} satisfies Partial<RealmHandlers>;
