import { testReleasedSaves } from './saves';

testReleasedSaves('dungeon');
