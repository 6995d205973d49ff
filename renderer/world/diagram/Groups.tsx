import { Footprints } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Campaign, Point, Position, Stretch } from '#shared/model';
import { type Box, distance, endOfHop, positionOf, startOfHop, wholeOf } from '#shared/world';
import { type Chart, pointAt, shareOf } from './chart';
import styles from './Diagram.module.css';
import { boxAt, moved, partOf, pathOf } from '../../viewport/geometry';
import { onScreen } from './drawing';
import { toScreen, type View } from '../../viewport/useViewport';

export interface Whereabouts {
  name: string;
  id: string;
  isInView: boolean;
  position: Position;
  ahead: readonly Stretch[];
}

export interface Token extends Whereabouts {
  at: Point;
}

const TOKEN = 24;
const TAG = { letter: 6.5, edges: 15, widest: 143 };

/** The group in view comes first. */
export function whereaboutsOf(campaign: Campaign): Whereabouts[] {
  const { groups, world } = wholeOf(campaign);
  return groups
    .map(({ id, name, journey }) => ({
      id,
      name,
      isInView: id === campaign.groupId,
      position: positionOf({ journey, world }),
      ahead: journey.ahead,
    }))
    .toSorted((a, b) => Number(b.isInView) - Number(a.isInView));
}

/** A group at a place stands at its shoulder, and groups in one spot stand one above another. */
export function tokensOf(groups: readonly Whereabouts[], chart: Chart, view: View): Token[] {
  const tokens: Token[] = [];
  for (const group of groups) {
    const point = pointAt(chart, group.position);
    if (!point) continue;
    let at = moved(toScreen(view, point), { x: 17, y: -17 }, Number('placeId' in group.position));
    for (const other of tokens) if (distance(other.at, at) < TOKEN) at = moved(other.at, { x: 0, y: -TOKEN });
    tokens.push({ ...group, at });
  }
  return tokens;
}

/** What the tokens cover, with the names that they have when there are several. */
export function roomOf(tokens: readonly Token[]): Box[] {
  return tokens.map(({ at, name }) => {
    const box = boxAt(at, TOKEN);
    const tag = tokens.length > 1 ? Math.min(TAG.widest, name.length * TAG.letter + TAG.edges) : 0;
    return { ...box, right: box.right + tag };
  });
}

/** The road ahead of a group, from where it stands. */
export function Route({ group, chart, view }: { group: Whereabouts; chart: Chart; view: View }): ReactNode {
  const parts = group.ahead.flatMap((hop, index) => {
    const line = chart.lines.get(hop.wayId ?? '');
    if (!line) return [];
    const [start, end] = [
      shareOf(line, startOfHop(group.position, group.ahead, index)),
      shareOf(line, endOfHop(hop)),
    ];
    return pathOf(onScreen(view, partOf(line.curve, start, end)));
  });
  return <path className={styles.route} d={parts.join('')} />;
}

export function Tokens({ tokens }: { tokens: readonly Token[] }): ReactNode {
  return tokens.map(({ id, name, at, isInView }) => (
    <span
      key={id}
      className={styles.token}
      style={{ left: at.x, top: at.y }}
      data-in-view={isInView || undefined}
    >
      <Footprints size={14} role="img" aria-label={name} />
      {tokens.length > 1 && <span aria-hidden>{name}</span>}
    </span>
  ));
}
