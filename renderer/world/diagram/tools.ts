import { type LucideIcon, MapPinPlus, MousePointer2, Spline } from 'lucide-react';
import type { Point } from '#shared/model';
import type { SingleCommand } from '#shared/play';
import { distance, fromUnits, toUnits } from '#shared/world';
import { currentCampaign } from '../../store';
import { newId } from '../../ui';
import type { Feature } from '../showing';
import { likelyCountry } from '#shared/views/routes';
import type { Chart } from './chart';
import type { Layout } from './useLayout';

/** What a tool works with. */
export interface Bench {
  chart: Chart;
  edit: Layout['edit'];
  select: (feature: Feature | undefined) => void;
  /** Selects something new, and puts the tool away. */
  finish: (feature: Feature) => void;
  /** The place from which a way is being drawn. */
  startId: string | undefined;
  start: (placeId: string | undefined) => void;
}

interface Tool {
  label: string;
  icon: LucideIcon;
  key: string;
  hint: (startName: string | undefined) => string;
  click: (bench: Bench, point: Point, on: Feature | undefined) => void;
}

function join({ chart, edit, finish, startId, start }: Bench, point: Point, on: Feature | undefined): void {
  const spot = on?.list === 'places' ? chart.spots.get(on.id) : undefined;
  const from = chart.spots.get(startId ?? '');
  if (!from || from === spot) return start(from ? undefined : spot?.place.id);
  const campaign = currentCampaign();
  const { units } = campaign.rules;
  const [id, toId] = [newId(), spot?.place.id ?? newId()];
  const drawn = Math.round(toUnits(distance(from.at, spot?.at ?? point), units));
  const commands: SingleCommand[] = [
    {
      type: 'addWay',
      id,
      fromId: from.place.id,
      toId,
      miles: fromUnits(Math.max(1, Math.min(10_000, drawn)), units),
      countryId: likelyCountry(campaign, from.place.id),
    },
  ];
  if (!spot) commands.unshift({ type: 'addPlace', id: toId, onDiagram: point });
  if (edit('Add a way', commands)) finish(spot ? { list: 'ways', id } : { list: 'places', id: toId });
}

export const TOOLS = {
  select: {
    label: 'Select',
    icon: MousePointer2,
    key: 'V',
    hint: () => '',
    click: ({ select }, _point, on) => select(on),
  },
  place: {
    label: 'Add a place',
    icon: MapPinPlus,
    key: 'E',
    hint: () => 'Click where it lies.',
    click({ edit, finish }, point) {
      const id = newId();
      if (edit('Add a place', [{ type: 'addPlace', id, onDiagram: point }])) finish({ list: 'places', id });
    },
  },
  way: {
    label: 'Add a way',
    icon: Spline,
    key: 'W',
    hint: (from) =>
      from
        ? `From ${from}: click where it leads, or empty ground for a new place.`
        : 'Click the place where it starts.',
    click: join,
  },
} satisfies Record<string, Tool>;
export type ToolId = keyof typeof TOOLS;

export const DIAGRAM_KEYS = [
  ...Object.values(TOOLS),
  { label: 'Use the tool on the selected place', key: 'Enter' },
  { label: 'Next place, or with Shift move it', key: '← ↑ ↓ →' },
  { label: 'Zoom out and in', key: '− =' },
  { label: 'Show the whole world', key: 'Home' },
  { label: 'Remove what is selected', key: 'Delete' },
];
