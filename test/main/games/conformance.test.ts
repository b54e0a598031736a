import { at, distinct } from '#main/engine/list.ts';
import { conformance } from './conformance/suite.ts';
import { TABLES } from './conformance/tables.ts';

const nameOf = ({ id, mode }: (typeof TABLES)[number]) => `${id} ${mode}`;

/** Each mode once, with the numbers of seats in turn. A campaign keeps to one number, so that its matches are played only once, and a party has three. */
const sample = distinct(TABLES.map(nameOf)).map((name, index) => {
  const tables = TABLES.filter((table) => nameOf(table) === name);
  return at(tables, (name.includes(',') ? 1 : name.endsWith('together') ? 2 : index) % tables.length);
});

conformance(sample, { eachKind: 1, slow: 2, tablesOfKind: 3 });
