import type { ReactNode } from 'react';
import { counted, mustFind, someNames } from '#shared/core';
import { groupBy } from '#shared/core/text';
import type { Campaign, Place, Way } from '#shared/model';
import { endOfHop, nameOfPosition, type Removal, removalOf, wholeOf } from '#shared/world';
import { useCampaign } from '../store';
import { Dialog, Text } from '../ui';
import { CommandDialog } from '../widgets';
import type { Feature } from './showing';
import styles from './World.module.css';

function lossesOf({ world }: Campaign, record: Place | Way, { ways, belongings, cuts }: Removal): string[] {
  const others = ways.filter((way) => way !== record);
  const noted = [record, ...others].filter(({ notes }) => notes.trim() !== '');
  const nouns = belongings.flatMap(({ noun }) => noun ?? []);
  return [
    others.length > 0 && `${counted(others.length, 'way')}: ${someNames(others)}`,
    noted.length > 0 && `Your notes on ${someNames(noted)}`,
    ...[...groupBy(nouns, ({ one }) => one)].map(([one, all]) => counted(all.length, one, all[0]?.many)),
    ...cuts.map(({ group: { name, journey }, kept }) => {
      const last = journey.ahead[kept - 1];
      return last
        ? `${name}’s route beyond ${nameOfPosition(world, endOfHop(last))}`
        : `${name}’s whole route`;
    }),
  ].filter((loss) => loss !== false);
}

/** Says what goes with a place or a way before removing it. */
export function RemoveDialog({
  feature: { list, id },
  onClose,
}: {
  feature: Feature;
  onClose: () => void;
}): ReactNode {
  const { name, blocker, losses } = useCampaign((campaign) => {
    const record = mustFind<Place | Way>(campaign.world[list], id, 'record');
    const removal = removalOf(wholeOf(campaign), list, id);
    return {
      name: record.name,
      blocker: removal.inTheWay?.name,
      losses: lossesOf(campaign, record, removal),
    };
  });
  if (blocker)
    return (
      <Dialog
        title={`${name} cannot be removed now`}
        size="small"
        verb="Keep it"
        button={{ autoFocus: true }}
        onClose={onClose}
      >
        <Text as="p">
          {blocker} is {list === 'places' ? 'there, or on a way that leads there' : 'on it'}. Move on first.
        </Text>
      </Dialog>
    );
  return (
    <CommandDialog
      title={`Remove ${name}?`}
      size="small"
      verb="Remove"
      button={{ variant: 'danger', autoFocus: true }}
      cancel="Keep it"
      command={{ type: list === 'places' ? 'removePlace' : 'removeWay', id }}
      onClose={onClose}
    >
      <Text as="p">{losses.length > 0 ? 'These go with it:' : 'Nothing else goes with it.'}</Text>
      {losses.length > 0 && (
        <ul className={styles.losses}>
          {losses.map((loss) => (
            <li key={loss}>{loss}</li>
          ))}
        </ul>
      )}
      <Text as="p" tone="soft">
        The journal stays as it is, and Undo brings everything back.
      </Text>
    </CommandDialog>
  );
}
