import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Leg, Table } from '#shared/model';
import { chanceOfEncounter, type Placing, withTablePlaced } from '#shared/rules/encounters';
import { needsQuietShare } from '#shared/rules/travel';
import { useCampaign } from '../../store';
import {
  Button,
  Dialog,
  goTo,
  Notice,
  NumberField,
  optionsOf,
  percent,
  Row,
  Segmented,
  Select,
  Text,
  toast,
} from '../../ui';
import { CommandDialog, useForm } from '../../widgets';

const WHEN = [
  { value: 'both', label: 'Day and night' },
  { value: 'day', label: 'By day' },
  { value: 'night', label: 'By night' },
] as const;
const PER_CENT = { unit: '%', min: 0, max: 100, step: 5 };

interface PutOnLegProps {
  title: string;
  tables: readonly Table[];
  onClose: () => void;
  children?: ReactNode;
}

function Odds({ leg }: { leg: Leg }): ReactNode {
  const odds = useCampaign((campaign) => chanceOfEncounter(campaign, leg));
  if (leg.transport) return <Notice>There are no encounter checks aboard {leg.transport.name}.</Notice>;
  if (!odds) return null;
  return (
    <Text as="p" tone="soft">
      The chance of at least one encounter is then <b>{percent(odds.inADay)}</b> a day, and{' '}
      <b>{percent(odds.overLeg)}</b> over the leg.
    </Text>
  );
}

export function PutOnLeg({ title, tables, onClose, children }: PutOnLegProps): ReactNode {
  const library = useCampaign((campaign) => campaign.library);
  const ahead = useCampaign((campaign) => campaign.legs.slice(campaign.journey.behind.length));
  const [chosen, { choice, draft }] = useForm<Partial<Placing> & { legId?: string }>({});
  const { tableId = null, legId = null, when = 'both' } = chosen;
  const table = byId(tables, tableId) ?? tables[0];
  const leg = byId(ahead, legId) ?? ahead.find(({ transport }) => !transport) ?? ahead[0];

  if (!table || !leg) {
    const layOut = <Button onPress={() => goTo('travel', { tab: 'route' })}>Lay out a route</Button>;
    return (
      <Dialog title={title} onClose={onClose} actions={layOut} verb="Done" button={{ autoFocus: true }}>
        {children}
        <Text as="p">No leg lies ahead. Add one on the Travel screen, and choose its tables there.</Text>
      </Dialog>
    );
  }

  const placing = { ...chosen, tableId: table.id, when };
  const next = withTablePlaced(library, leg, placing);
  const needsShare = needsQuietShare(library, next);
  return (
    <CommandDialog
      title={title}
      verb="Put it on the leg"
      cancel="Not now"
      command={{ type: 'putOnLeg', ...placing, legId: leg.id }}
      onPlayed={() => toast(`${leg.name} now uses ${table.name}.`, { tone: 'good' })}
      onClose={onClose}
    >
      {children}
      <Row align="start">
        <Select {...choice('tableId', 'Table')} options={optionsOf(tables)} value={table.id} />
        <Select {...choice('legId', 'Leg')} options={optionsOf(ahead)} value={leg.id} />
      </Row>
      <Row align="start" gap={3}>
        <Segmented {...choice('when', 'When')} options={WHEN} value={when} />
        <NumberField {...draft('checksPerDay', 'Checks a day')} min={1} max={6} value={next.checksPerDay} />
        {needsShare && (
          <NumberField {...draft('quietShare', 'Quiet checks')} {...PER_CENT} value={next.quietShare} />
        )}
      </Row>
      {needsShare && (
        <Text as="p" tone="soft">
          On a table without “no encounter” rows, the leg adds that share of quiet checks.
        </Text>
      )}
      {when === 'day' && next.nightTableId === null && (
        <Text as="p" tone="soft">
          The leg has no night table, so this one serves after dark until it is given one.
        </Text>
      )}
      <Odds leg={{ ...leg, ...next }} />
    </CommandDialog>
  );
}
