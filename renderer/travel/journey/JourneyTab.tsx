import { Map as MapIcon, Plus } from 'lucide-react';
import { type ReactNode, useDeferredValue } from 'react';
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

/** The day's news is painted first, and the chart follows it. */
function ChartToFollow(): ReactNode {
  return <SuppliesChart campaign={useDeferredValue(useCampaign())} />;
}

export function JourneyTab(): ReactNode {
  const campaign = useCampaign();
  const { journey, party } = campaign;
  return (
    <>
      {journey.legs.length > 0 ? (
        <RoutePicture campaign={campaign} />
      ) : (
        <Panel>
          <EmptyState
            icon={MapIcon}
            title={`Where to from ${journey.origin.name}?`}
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
        <ChartToFollow />
      </div>
    </>
  );
}
