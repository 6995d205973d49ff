import { Biohazard } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId, counted } from '#shared/core';
import { groupBy } from '#shared/core/text';
import type { Outbreak } from '#shared/model';
import { bySeverity, isActive } from '#shared/rules/outbreaks';
import { SpreadTable } from '../spread';
import { useCampaign } from '../store';
import { Button, EmptyState, goTo, Grid, LinkButton, Panel, Row, Stack, useShowMore } from '../ui';
import { act } from '../widgets';
import { OutbreakRow } from './OutbreakRow';
import { StartOutbreakButton } from './StartOutbreak';

function Epidemic({ diseaseId, outbreaks }: { diseaseId: string; outbreaks: Outbreak[] }): ReactNode {
  const name = useCampaign(({ library }) => byId(library.diseases, diseaseId)?.name);
  const places = useCampaign(({ world }) => world.places);
  const [shown, more] = useShowMore(outbreaks.toSorted(bySeverity), 20);
  const count = (stage: Outbreak['stage']): number => outbreaks.filter((one) => one.stage === stage).length;
  const tally = [
    outbreaks.some(isActive) ? `In ${counted(outbreaks.filter(isActive).length, 'place')}` : 'Nowhere now',
    count('coming') > 0 && `on its way to ${count('coming')}`,
    count('over') > 0 && `over in ${count('over')}`,
  ];
  return (
    <Panel
      icon={Biohazard}
      title={name}
      subtitle={tally.filter(Boolean).join(' · ')}
      actions={
        <>
          <Button
            size="small"
            variant="quiet"
            onPress={() => goTo('ailments', { tab: 'diseases', id: diseaseId })}
          >
            Edit the disease
          </Button>
          <Button
            size="small"
            isDisabled={count('over') === outbreaks.length}
            onPress={() => act({ type: 'endEpidemic', diseaseId })}
          >
            End everywhere
          </Button>
        </>
      }
    >
      <Grid min={400}>
        {shown.map((outbreak) => (
          <OutbreakRow
            key={outbreak.placeId}
            outbreak={outbreak}
            title={
              <LinkButton onPress={() => goTo('world', { tab: 'places', id: outbreak.placeId })}>
                {byId(places, outbreak.placeId)?.name}
              </LinkButton>
            }
          />
        ))}
      </Grid>
      {more}
    </Panel>
  );
}

/** Every outbreak in the world, by disease and worst first. */
export function OutbreaksTab(): ReactNode {
  const outbreaks = useCampaign((campaign) => campaign.outbreaks);
  return (
    <Stack>
      <Row>
        <StartOutbreakButton />
      </Row>
      {outbreaks.length === 0 && (
        <EmptyState icon={Biohazard} title="No outbreaks">
          Start one in a settlement. It runs its stages, and travels along the ways.
        </EmptyState>
      )}
      {[...groupBy(outbreaks, ({ diseaseId }) => diseaseId)]
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([diseaseId, some]) => (
          <Epidemic key={diseaseId} diseaseId={diseaseId} outbreaks={some} />
        ))}
      {/* Last, since its rows come late and would move what follows. */}
      <SpreadTable />
    </Stack>
  );
}
