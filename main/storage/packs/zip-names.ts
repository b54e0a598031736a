import { isUtf8 } from 'node:buffer';

const RUSSIAN_WORD = /^([А-ЯЁ]?[а-яё]+|([А-ЯЁ][а-яё]{2,})+|[А-ЯЁ]+|№)$/;

/** Japanese that is read as Russian mixes cases, Latin letters and box lines within a word, or has a lone capital before a sign. */
const readsAsRussian = (text: string) =>
  !/(^|\/)[А-Я][@[-`{-~]/.test(text) &&
  text.split(/[^A-Za-z\P{ASCII}]+/u).every((word) => /^[A-Za-z]*$/.test(word) || RUSSIAN_WORD.test(word));

/**
 * Gives the function that decodes a zip's names. Windows writes them in the code page of its own language, and does not say which,
 * so those of Hexhall's languages are tried. `stem` is the zip's own name, which is often its folder's too.
 */
export function nameDecoder(names: Buffer[], stem: string): (name: Buffer) => string {
  const [japanese, russian] = [new TextDecoder('shift_jis'), new TextDecoder('ibm866')];
  const sample = names.filter((name) => !isUtf8(name)).slice(0, 100);
  const read = (decoder: typeof japanese) => sample.map((name) => decoder.decode(name.subarray(0, 1000))).join('/');
  const [asJapanese, asRussian] = [read(japanese), read(russian)];
  const namedInJapanese = asJapanese.includes(stem) && !asRussian.includes(stem);
  const isJapanese = namedInJapanese || !(asJapanese.includes('\ufffd') || readsAsRussian(asRussian));
  return (name) => (isUtf8(name) ? name.toString() : (isJapanese ? japanese : russian).decode(name));
}
