import { testReleasedSaves } from './saves';

testReleasedSaves('realm');
