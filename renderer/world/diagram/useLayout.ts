import { useState } from 'react';
import type { Point, World } from '#shared/model';
import type { SingleCommand } from '#shared/play';
import { act } from '../../widgets';
import { layOut, type Points } from './layout';

export interface Layout {
  /** Where it has put the places that the GM has not. It changes only when it has had to find room for more. */
  found: Points;
  /** Plays the commands as one step that also fixes every place where it is drawn, so that nothing jumps later. */
  edit: (label: string, commands: SingleCommand[]) => boolean;
  startAgain: () => void;
}

type Drawn = Pick<World, 'places' | 'ways'>;

let last: (Drawn & { found: Points }) | undefined;

/** A large world takes a moment, which going to another tab and back should not cost again. */
function firstLayout({ places, ways }: Drawn): Points {
  if (last?.places !== places || last.ways !== ways) last = { places, ways, found: layOut({ places, ways }) };
  return last.found;
}

export function useLayout(world: Drawn): Layout {
  const [found, setFound] = useState(() => firstLayout(world));
  const unplaced = world.places.filter(({ onDiagram }) => !onDiagram);
  if (unplaced.some(({ id }) => !found.has(id))) setFound(layOut(world, found));
  const arrange = (points: { id: string; point: Point | null }[]): SingleCommand => ({
    type: 'arrangePlaces',
    points,
  });
  return {
    found,
    edit(label, commands) {
      const fix = arrange(unplaced.map(({ id }) => ({ id, point: found.get(id) ?? null })));
      return act({ type: 'batch', label, commands: [fix, ...commands] });
    },
    startAgain() {
      if (act(arrange(world.places.map(({ id }) => ({ id, point: null })))))
        setFound(layOut({ ...world, places: world.places.map((place) => ({ ...place, onDiagram: null })) }));
    },
  };
}
