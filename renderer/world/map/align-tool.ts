import { Move } from 'lucide-react';
import { byId } from '#shared/core';
import type { Point } from '#shared/model';
import { distance } from '#shared/world';
import { currentCampaign } from '../../store';
import { act } from '../../widgets';
import { currentMap, currentWork, isOn, setWork, take, type Tool } from './hand';
import { drawHandles, drawSketch } from './marks';

const HINTS = [
  'Click a spot on the picture, such as a town.',
  'Click where it belongs: its pin, or its hex.',
  'Click a second spot on the picture, far from the first.',
  'Click where that belongs.',
];

/** Takes one spot of the picture to another, and sizes the picture about it. */
function movePicture(from: Point, to: Point, growth: number): boolean {
  const { picture } = currentMap();
  if (!picture) return false;
  const at = { x: to.x + (picture.at.x - from.x) * growth, y: to.y + (picture.at.y - from.y) * growth };
  return act({ type: 'fitPicture', at, pixel: picture.pixel * growth });
}

/** For a picture that came after the pins or hexes. The first pair of clicks moves it, and the second sizes it. */
export const alignTool: Tool = {
  label: 'Line up the picture',
  icon: Move,
  isOffered: ({ picture }) => picture !== null,
  hint: ({ work }) => HINTS[work.points.length] ?? '',

  click(spot) {
    const { points } = currentWork();
    const [first, fixed, second] = points;
    const to = byId(currentCampaign().world.places, spot.placeId ?? '')?.onMap ?? spot.point;
    if (isOn(spot, fixed)) return;
    if (fixed && second) {
      if (movePicture(fixed, fixed, distance(fixed, to) / distance(fixed, second))) take('select');
    } else if (!first || fixed) setWork({ points: [...points, spot.point] });
    else if (movePicture(first, to, 1)) setWork({ points: [first, to] });
  },

  draw(pen, { work: { points }, spot }) {
    if (points.length % 2 === 1 && spot) drawSketch(pen, [...points.slice(-1), spot.point]);
    drawHandles(pen, points.length > 1 ? points.slice(1) : points);
  },
};
