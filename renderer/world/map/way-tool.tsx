import { Spline } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Campaign, Point } from '#shared/model';
import type { SingleCommand } from '#shared/play';
import { roadCountry } from '#shared/views/routes';
import { formatDistance, milesAlong, otherEnd } from '#shared/world';
import type { MapSpot } from '../../map';
import { currentCampaign, useCampaign } from '../../store';
import { newId, Panel } from '../../ui';
import { act, CountrySelect } from '../../widgets';
import { showOnMap } from '../showing';
import { currentWork, focusMap, type Hand, isOn, setWork, take, type Tool, useHand } from './hand';
import { drawHandles, drawSketch } from './marks';

function countryOf(campaign: Campaign, chosen = useHand.getState().wayCountryId): string {
  return byId(campaign.library.countries, chosen ?? '')?.id ?? roadCountry(campaign);
}

/** From its first place to the pointer. Empty until one is clicked. */
function lineSoFar({ work, spot }: Hand, { world: { places } }: Campaign): Point[] {
  const start = byId(places, work.placeId ?? '')?.onMap;
  const end = byId(places, spot?.placeId ?? '')?.onMap ?? spot?.point;
  return start ? [start, ...work.points, ...(end ? [end] : [])] : [];
}

/** It ends at a place, or at a point where a new one is made. */
function addWay(fromId: string, bends: Point[], end: string | Point): void {
  const [id, toId] = [newId(), typeof end === 'string' ? end : newId()];
  const countryId = countryOf(currentCampaign());
  const commands: SingleCommand[] = [{ type: 'addWay', id, fromId, toId, bends, countryId }];
  if (typeof end !== 'string') commands.unshift({ type: 'addPlace', id: toId, onMap: end });
  if (!act({ type: 'batch', label: 'Add a way', commands })) return;
  showOnMap(toId === end ? { list: 'ways', id } : { list: 'places', id: toId });
  setWork({ namingId: toId === end ? undefined : toId });
}

function click(spot: MapSpot): void {
  const [{ places, ways }, { placeId = '', wayId = '', points }] = [currentCampaign().world, currentWork()];
  const [way, last] = [byId(ways, wayId), points.at(-1)];
  if (!byId(places, placeId)?.onMap) return setWork({ placeId: spot.placeId });
  if (spot.placeId === placeId) return;
  if (way && spot.placeId === otherEnd(way, placeId)) {
    if (act({ type: 'bendWay', id: wayId, bends: points })) take('select');
  } else if (!way && spot.placeId) addWay(placeId, points, spot.placeId);
  else if (!way && last && isOn(spot, last)) addWay(placeId, points.slice(0, -1), last);
  else setWork({ ...currentWork(), points: [...points, spot.point] });
}

function WayPanel(): ReactNode {
  const [chosen, isRedrawing] = [
    useHand(({ wayCountryId }) => wayCountryId),
    useHand(({ work }) => work.wayId),
  ];
  const countryId = useCampaign((campaign) => countryOf(campaign, chosen));
  if (isRedrawing) return null;
  return (
    <Panel aria-label="New ways">
      <CountrySelect
        label="The next way runs through"
        value={countryId}
        onChange={(id) => {
          useHand.setState({ wayCountryId: id });
          focusMap();
        }}
      />
    </Panel>
  );
}

export const wayTool: Tool = {
  label: 'Draw a way',
  icon: Spline,
  key: 'W',
  Panel: WayPanel,
  repeats: true,
  click,

  hint(hand, campaign) {
    const [{ map, places, ways }, line] = [campaign.world, lineSoFar(hand, campaign)];
    if (!map || line.length === 0) return 'Click the place where a way starts.';
    const end = byId(places, byId(ways, hand.work.wayId ?? '')?.toId ?? '');
    const distance = formatDistance(milesAlong(map, line), campaign.rules.units);
    const ending = end?.name ?? 'a place. Double-click to end at a new one';
    return `${distance}. Click each bend, and then ${ending}.`;
  },

  press({ key }) {
    const work = currentWork();
    if (!work.placeId || (key !== 'Backspace' && key !== 'Delete')) return false;
    setWork({ ...work, points: work.points.slice(0, -1) });
    return true;
  },

  draw(pen, hand, campaign) {
    drawSketch(pen, lineSoFar(hand, campaign));
    drawHandles(pen, hand.work.points, 4);
  },
};
