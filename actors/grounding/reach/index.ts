import { grid, point } from './grid.ts';
import { leave } from './leave.ts';
import { numbers } from './numbers.ts';

export const REACH_GROUNDERS = { numbers, grid, point, leave };
