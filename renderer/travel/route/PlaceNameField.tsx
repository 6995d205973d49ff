import type { ComponentProps, ReactNode } from 'react';
import type { Place } from '#shared/model';
import type { Command } from '#shared/play';
import { placeCalled } from '#shared/world';
import { search } from '../../shell/search';
import { currentCampaign, dispatch } from '../../store';
import { type CommitResult, TextField } from '../../ui';

const MOST_SUGGESTED = 6;

/** The places whose names hold what was typed, best first. */
function placesLike(places: readonly Place[], typed: string): Place[] {
  return search(
    places.map((place) => ({ label: place.name, kind: '', place })),
    typed,
  ).map(({ place }) => place);
}

function namesLike(typed: string): string[] {
  const places = placesLike(currentCampaign().world.places, typed).slice(0, MOST_SUGGESTED);
  return [...new Set(places.map(({ name }) => name))];
}

/** Text that may be the name of a known place, which it offers while the GM types. */
export function PlaceText(field: ComponentProps<typeof TextField>): ReactNode {
  return <TextField {...field} suggest={namesLike} />;
}

interface PlaceNameFieldProps {
  label: string;
  place: Place;
  /** The command that puts another place in this one's stead, while that can be done. */
  instead?: (placeId: string) => Command;
}

/** Renames a place of the route, unless what is typed is the name of another. */
export function PlaceNameField({ label, place, instead }: PlaceNameFieldProps): ReactNode {
  function commit(name: string): CommitResult {
    const other = placeCalled(currentCampaign().world, name);
    const isOther = instead && other && other.id !== place.id;
    return dispatch(isOther ? instead(other.id) : { type: 'editPlace', id: place.id, changes: { name } });
  }
  const Field = instead ? PlaceText : TextField;
  return <Field label={label} value={place.name} onCommit={commit} />;
}
