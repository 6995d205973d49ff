import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { followedGroup } from '#shared/rules/groups';
import { midSentence } from '#shared/wording';
import { MapView } from '../map';
import { useCampaign } from '../store';
import { Dialog, EmptyState, Text } from '../ui';
import { useDrawnMap } from './drawn-map';
import type { SentMap } from './map-channel';
import { SaveMapButton } from './map-image';
import styles from './Player.module.css';
import { useSentMap } from './useSentMap';

function Whole({ map }: { map: SentMap }): ReactNode {
  return <MapView label="The players’ map" {...useDrawnMap(map)} />;
}

/** Shows the GM the map of the group in view, made just as it is for the players' window. */
export function PlayersMapDialog({
  actions,
  onClose,
}: {
  actions?: ReactNode;
  onClose: () => void;
}): ReactNode {
  const campaign = useCampaign((whole) => whole);
  const map = useSentMap(campaign);
  const followed = followedGroup(campaign);
  const isSketched =
    campaign.world.map?.picture && map && map.pieces.length > 0 && Object.keys(map.terrains).length > 0;
  return (
    <Dialog
      title="What the players see"
      size="large"
      verb="Done"
      onClose={onClose}
      actions={
        <>
          {actions}
          {map && <SaveMapButton map={map} />}
        </>
      }
    >
      {followed.groupId !== campaign.groupId && (
        <Text tone="warn" size="small">
          This is what {midSentence(campaign.groupName)} knows. The player window is following{' '}
          {midSentence(followed.groupName)}.
        </Text>
      )}
      {isSketched && (
        <Text tone="soft" size="small">
          Where the party could get lost, the land is sketched. Your picture fills in when they reach a way or
          a place, or when you reveal it.
        </Text>
      )}
      <div className={styles.preview} aria-busy={map === undefined}>
        {map && <Whole map={map} />}
        {map === null && (
          <EmptyState icon={EyeOff} title="The players have no map yet">
            Pin the place where the party stands, or reveal some of the map.
          </EmptyState>
        )}
      </div>
    </Dialog>
  );
}
