import { conformance } from './conformance/suite.ts';
import { TABLES } from './conformance/tables.ts';

conformance(TABLES, { eachKind: 6, slow: 40 });
