import { conformance } from './conformance/suite';
import { TABLES } from './conformance/tables';

conformance(TABLES, { eachKind: 6, slow: 40 });
