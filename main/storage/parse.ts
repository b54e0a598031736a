import { Fault } from '#shared/fault.ts';

export const OPENING = '{"hexhall":"save",';

/** Several times what any game needs, and far short of what would overflow the stack of whatever walks the data. */
const DEEPEST = 100;

function tooDeep(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length && depth <= DEEPEST; index++) {
    const char = text[index];
    if (char === '"') quoted = !quoted;
    else if (quoted) index += Number(char === '\\');
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
  }
  return depth > DEEPEST;
}

/** Whether the parser found nothing wrong until the text ran out. */
const ranOut = ({ message }: Error, text: string) =>
  message.startsWith('Unexpected end') || Number(message.match(/at position (\d+)/)?.[1]) >= text.length;

/** The JSON of what should be a save, however it is laid out. Throws a Fault that says why there is none. */
export function parseSave(given: string): unknown {
  const text = given.trim();
  if (text === '') throw new Fault('saveEmpty');
  if (tooDeep(text)) throw new Fault('saveTooDeep');
  if (!/"hexhall"\s*:\s*"save"/.test(text))
    throw new Fault(OPENING.startsWith(text.slice(0, 1000).replace(/\s/g, '')) ? 'saveCutOff' : 'notASave');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Fault(ranOut(error as Error, text) ? 'saveCutOff' : 'saveAltered');
  }
}
