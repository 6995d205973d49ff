import { PackageMinus, PackagePlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { listed } from '#shared/core';
import type { Supplies } from '#shared/model';
import { KEEP_IN_WORDS, keepOfAnimals, stashAt } from '#shared/rules/places';
import { allOf, noSupplies, thingsInWords } from '#shared/rules/supplies';
import { currentPlace } from '#shared/world';
import { useCampaign } from '../store';
import { Button, Row, Text } from '../ui';
import { CommandDialog } from './act';
import { ShareFields, withChanges } from './ShareFields';
import { useFormState } from './form-state';

interface MoveProps {
  type: 'leaveThings' | 'pickUpThings';
  stash: Supplies;
  onClose: () => void;
}

/** Picking up starts from everything, and leaving from nothing. */
function MoveThings({ type, stash, onClose }: MoveProps): ReactNode {
  const isLeaving = type === 'leaveThings';
  const source = useCampaign(({ supplies }) => (isLeaving ? supplies : stash));
  const [things, setThings] = useFormState(type, allOf(isLeaving ? noSupplies() : stash), source);
  const keep = useCampaign((campaign) => KEEP_IN_WORDS[keepOfAnimals(campaign)]);
  return (
    <CommandDialog
      title={isLeaving ? 'Leave things here' : 'Pick things up'}
      verb={isLeaving ? 'Leave them' : 'Pick them up'}
      cancel="Cancel"
      command={{ type, ...things }}
      onClose={onClose}
    >
      <ShareFields
        share={things}
        from={isLeaving ? undefined : stash}
        autoFocus
        onChange={(changes) => setThings(withChanges(things, changes))}
      />
      {isLeaving && things.animalIds.length > 0 && <Text tone="soft">{keep}</Text>}
    </CommandDialog>
  );
}

/** What has been left at a place. A group that is there can add to it and take from it. */
export function ThingsLeft({ placeId }: { placeId: string }): ReactNode {
  const stash = useCampaign(({ world }) => stashAt(world, placeId));
  const isHere = useCampaign((campaign) => currentPlace(campaign)?.id === placeId);
  const [type, setType] = useState<MoveProps['type']>();
  const left = listed(thingsInWords(stash));
  if (!left && !isHere) return null;
  return (
    <Row>
      {left && <Text>Left here: {left}.</Text>}
      {left && isHere && (
        <Button size="small" icon={PackagePlus} onPress={() => setType('pickUpThings')}>
          Pick up…
        </Button>
      )}
      {isHere && (
        <Button size="small" variant="quiet" icon={PackageMinus} onPress={() => setType('leaveThings')}>
          Leave things here…
        </Button>
      )}
      {type && isHere && <MoveThings type={type} stash={stash} onClose={() => setType(undefined)} />}
    </Row>
  );
}
