import type { Round, Turn } from '#renderer/play/Rounds.tsx';
import type { DungeonEvent } from '#shared/games/dungeon/events.ts';

export function roundsOf(log: DungeonEvent[], isWing: (tile: number) => boolean): Round<DungeonEvent>[] {
  let turn: Turn<DungeonEvent> = { seat: null, entries: [] };
  const rounds = [{ round: 1, turns: [turn] }];
  for (const [index, event] of log.entries()) {
    if (event.type === 'turn') {
      if (event.seat === 0 && turn.seat !== null) rounds.push({ round: rounds.length + 1, turns: [] });
      turn = { seat: event.seat, entries: [] };
      rounds.at(-1)?.turns.push(turn);
    }
    // The line that a monster follows has told of its move already, and a chamber's name tells of its wings.
    const told = event.type === 'foeMoved' ? log[index - 1]?.type === 'tactic' : event.type === 'tile' && isWing(event.tile);
    if (!told) turn.entries.push(event);
  }
  return rounds;
}
