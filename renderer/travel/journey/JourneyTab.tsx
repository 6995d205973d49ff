import { Map as MapIcon, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCampaign } from '../../store';
import { Button, EmptyState, Grid, Panel, VisuallyHidden } from '../../ui';
import { CharacterCard } from '../../widgets';
import { RoutePicture } from '../picture/RoutePicture';
import { addLeg } from '../route/addLeg';
import { SuppliesChart } from '../supplies/SuppliesChart';
import { Controls } from './Controls';
import styles from './Journey.module.css';
import { Status } from './Status';
import { Today } from './Today';

export function JourneyTab(): ReactNode {
  const party = useCampaign((campaign) => campaign.party);
  const [hasLegs, origin] = useCampaign((campaign) => [campaign.legs.length > 0, campaign.origin.to.name]);
  return (
    <>
      {hasLegs ? (
        <RoutePicture />
      ) : (
        <Panel>
          <EmptyState
            icon={MapIcon}
            title={`Where to from ${origin}?`}
            actions={
              <Button variant="primary" icon={Plus} adds onPress={() => addLeg()}>
                Add a leg
              </Button>
            }
          >
            A route is a chain of legs, each with its distance, terrain and danger.
          </EmptyState>
        </Panel>
      )}
      <Controls />
      <Status />
      <Today />
      <VisuallyHidden elementType="h2">The party</VisuallyHidden>
      <Grid min={200} gap={2}>
        {party.map((character) => (
          <CharacterCard key={character.id} character={character} />
        ))}
      </Grid>
      <div className={styles.whenTall}>
        <SuppliesChart />
      </div>
    </>
  );
}
