import { answerWith } from '../workers';
import type { TileJob } from './job';
import { type MaskJob, masked } from './pictures';
import { paintTile } from './tile';

export type GroundTask = { tile: TileJob } | { mask: MaskJob };

answerWith((task: GroundTask) => ('tile' in task ? paintTile(task.tile) : masked(task.mask)));
