import commands from '../../../assets/content/battle/commands.json' with { type: 'json' };
import daqan from '../../../assets/content/battle/daqan.json' with { type: 'json' };
import undead from '../../../assets/content/battle/undead.json' with { type: 'json' };
import uthuk from '../../../assets/content/battle/uthuk.json' with { type: 'json' };
import { type Format, mergeFiles } from '../../engine/merge';

export const format: Format = {
  groups: ['factions'],
};

export const builtIn = mergeFiles(format.groups, [commands, daqan, uthuk, undead]);
