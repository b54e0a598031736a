/** When a person is asked about a topic: at every chance, only when the answer matters, or never, holding the card back. */
export const ASKINGS = ['always', 'matters', 'hold'] as const;
export type Asking = (typeof ASKINGS)[number];

export const USUAL_ASKING: Asking = 'matters';

/** A topic is a card's id, or a word of the game's own such as `treasure`. */
export type AskingOf = (topic: string) => Asking;

/** A pack may give a card any id, so only the table's own keys count. */
export const askingIn = (chosen: Record<string, Asking> | undefined, topic: string): Asking =>
  (chosen && Object.hasOwn(chosen, topic) && chosen[topic]) || USUAL_ASKING;
