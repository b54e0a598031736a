import { testReleasedSaves } from './saves';

testReleasedSaves('arena');
