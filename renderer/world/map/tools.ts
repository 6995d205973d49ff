import { Hexagon } from 'lucide-react';
import { alignTool } from './align-tool';
import { fitTool } from './fit-tool';
import { fogTool } from './fog-tool';
import type { Tool } from './hand';
import { HexSettings } from './HexSettings';
import { brushTool, fillTool } from './paint-tools';
import { pinTool } from './pin-tool';
import { scaleTool } from './scale-tool';
import { selectTool } from './select-tool';
import { wayTool } from './way-tool';

const hexesTool: Tool = {
  label: 'Hexes',
  icon: Hexagon,
  key: 'Shift+H',
  hint: '',
  Panel: HexSettings,
};

/** In the toolbar's order. Their keys avoid those of play and of an open encounter, which work on every screen. */
export const TOOLS = {
  select: selectTool,
  pin: pinTool,
  way: wayTool,
  brush: brushTool,
  fill: fillTool,
  scale: scaleTool,
  hexes: hexesTool,
  fog: fogTool,
  fit: fitTool,
  align: alignTool,
} satisfies Record<string, Tool>;
export type ToolId = keyof typeof TOOLS;

export const MAP_KEYS = [
  ...Object.values<Tool>(TOOLS).flatMap(({ label, key }) => (key ? { label, key } : [])),
  { label: 'Move the cursor, or with Shift the selected pin', key: '← ↑ ↓ →' },
  { label: 'Use the tool at the cursor', key: 'Enter' },
  { label: 'Smaller and larger brush', key: '[ ]' },
  { label: 'Remove what is selected, or a bend', key: 'Delete' },
];
