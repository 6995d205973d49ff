import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Command } from '#shared/play';
import { countryBefore, daysToPlaces, type NewLeg, USUAL_MILES } from '#shared/rules/routes';
import { legBefore, legsToStops, placeCalled } from '#shared/world';
import { useCampaign } from '../../store';
import { dropRequest, goTo, newId, Row, Text, TextField, useFocus } from '../../ui';
import { CommandDialog, CountrySelect, DistanceField, useForm, useFormState } from '../../widgets';
import { PlaceText } from './PlaceNameField';

interface LegDialogProps extends Pick<ComponentProps<typeof CommandDialog>, 'title' | 'verb' | 'onPlayed'> {
  about: string;
  usualMiles: number;
  /** Among the journey's legs. Without it, the leg starts where the group stands. */
  index?: number;
  commandFor: (leg: NewLeg) => Command;
}

function LegDialog({ about, usualMiles, index, commandFor, ...dialog }: LegDialogProps): ReactNode {
  const country = useCampaign((campaign) => countryBefore(campaign, index).id);
  const [{ to, wayName, countryId }, { draft, choice }] = useForm(
    dialog.title,
    {
      to: '',
      wayName: '',
      countryId: country,
    },
    index,
  );
  const [miles, setMiles] = useFormState<number | null>(`${dialog.title} miles`, null, index);
  const known = useCampaign((campaign) => {
    const place = placeCalled(campaign.world, to);
    const start = index === undefined ? undefined : legBefore(campaign, index);
    const from = start && !start.isCutShort ? { placeId: start.to.id } : undefined;
    return place && { ...place, isJoined: daysToPlaces(campaign, from)(place.id) !== Infinity };
  });
  const isByKnownWays = known?.isJoined === true && miles === null;
  const leg = {
    ...(known ? { placeId: known.id } : { name: to }),
    miles: miles ?? undefined,
    wayName: wayName.trim() || undefined,
    countryId,
  };
  return (
    <CommandDialog
      {...dialog}
      cancel="Cancel"
      command={to.trim() ? commandFor(leg) : 'Name the place that it leads to.'}
      onClose={dropRequest}
    >
      <Text as="p" tone="soft">
        {about}
      </Text>
      <Row align="start">
        <PlaceText {...draft('to', 'Leads to')} placeholder="A new place, or a known one" autoFocus />
        <DistanceField
          label="Distance"
          value={miles}
          usual={isByKnownWays ? undefined : usualMiles}
          onCommit={setMiles}
          onEmpty={() => setMiles(null)}
        />
      </Row>
      {isByKnownWays && (
        <Text as="p" size="small" tone="soft">
          Known ways lead to {known.name}. Type a distance to make a new one.
        </Text>
      )}
      <Row align="start">
        <CountrySelect {...choice('countryId', 'Country')} isDisabled={isByKnownWays} />
        <TextField {...draft('wayName', 'Leg name')} placeholder="Optional" isDisabled={isByKnownWays} />
      </Row>
    </CommandDialog>
  );
}

/** At the route's end, or before the leg that the request is about. On Route, the new leg then opens for editing. */
export function AddLeg(): ReactNode {
  const { tab, about } = useFocus();
  const [id] = useState(newId);
  const { at, from } = useCampaign((campaign) => {
    const before = campaign.legs.findIndex((leg) => leg.id === about?.recordId);
    const at = before < 0 ? campaign.legs.length : before;
    return { at, from: legBefore(campaign, at) };
  });
  return (
    <LegDialog
      title="Add a leg"
      verb="Add the leg"
      about={`From ${from.isCutShort && from.wayId ? `here on ${from.name}` : from.to.name}. Its place and its way stay in the world.`}
      usualMiles={USUAL_MILES.leg}
      index={at}
      commandFor={(leg) => ({ type: 'addLeg', id, at, ...leg })}
      onPlayed={() => tab === 'route' && goTo('travel', { tab, id })}
    />
  );
}

export function Detour(): ReactNode {
  const next = useCampaign((campaign) => legsToStops(campaign, campaign.journey.behind.length)[0]?.to.name);
  return (
    <LegDialog
      title="Detour"
      verb="Make the detour"
      about={`A side trip from here, and then ${next ? `on to ${next}` : 'back'}. The distance is one way.`}
      usualMiles={USUAL_MILES.detour}
      commandFor={(leg) => ({ type: 'detour', ...leg })}
    />
  );
}
