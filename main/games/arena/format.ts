import boards from '../../../assets/content/arena/boards.json' with { type: 'json' };
import coven from '../../../assets/content/arena/coven.json' with { type: 'json' };
import figures from '../../../assets/content/arena/figures.json' with { type: 'json' };
import knights from '../../../assets/content/arena/knights.json' with { type: 'json' };
import raiders from '../../../assets/content/arena/raiders.json' with { type: 'json' };
import swarm from '../../../assets/content/arena/swarm.json' with { type: 'json' };
import universal from '../../../assets/content/arena/universal.json' with { type: 'json' };
import { type Format, mergeFiles } from '../../engine/merge';

export const format: Format = {
  groups: ['warbands', 'figures'],
};

export const builtIn = mergeFiles(format.groups, [boards, knights, raiders, coven, swarm, universal, figures]);
