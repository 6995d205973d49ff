import { useState, type ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Leg, Table } from '#shared/model';
import { chanceOfEncounter, USUAL_CHECKS } from '#shared/rules/encounters';
import { needsQuietShare, USUAL_QUIET_SHARE } from '#shared/rules/travel';
import { dispatch, useCampaign } from '../../store';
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

type When = 'both' | 'day' | 'night';

interface PutOnLegProps {
  title: string;
  tables: readonly Table[];
  onClose: () => void;
  children?: ReactNode;
}

function tablesFor(leg: Leg, id: string, when: When): Pick<Leg, 'dayTableId' | 'nightTableId'> {
  if (when === 'both') return { dayTableId: id, nightTableId: null };
  // A leg without a night table uses the day's, so the one being replaced stays on for the night.
  if (when === 'day') return { dayTableId: id, nightTableId: leg.nightTableId ?? leg.dayTableId };
  return { dayTableId: leg.dayTableId, nightTableId: id };
}

function Odds({ leg }: { leg: Leg }): ReactNode {
  const odds = chanceOfEncounter(useCampaign(), leg);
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
  const { journey, library } = useCampaign();
  const { legs, leg: reached } = journey;
  const ahead = legs.slice(reached);
  const [tableId, setTableId] = useState<string | null>(null);
  const [legId, setLegId] = useState<string | null>(null);
  const [when, setWhen] = useState<When>('both');
  const [danger, setDanger] = useState<Partial<Pick<Leg, 'checksPerDay' | 'quietShare'>>>({});
  const [problem, setProblem] = useState<string>();
  const table = byId(tables, tableId) ?? tables[0];
  const leg = byId(ahead, legId) ?? ahead.find(({ transport }) => !transport) ?? ahead[0];

  if (!table || !leg) {
    const actions = (
      <>
        <Button onPress={() => goTo('travel', { tab: 'route' })}>Lay out a route</Button>
        <Button autoFocus variant="primary" onPress={onClose}>
          Done
        </Button>
      </>
    );
    return (
      <Dialog title={title} onClose={onClose} actions={actions}>
        {children}
        <Text as="p">No leg lies ahead. Add one on the Travel screen, and choose its tables there.</Text>
      </Dialog>
    );
  }

  const placed = { ...leg, ...tablesFor(leg, table.id, when) };
  const needsShare = needsQuietShare(library, placed);
  const next: Leg = {
    ...placed,
    checksPerDay: danger.checksPerDay ?? (leg.checksPerDay || USUAL_CHECKS),
    quietShare: needsShare ? (danger.quietShare ?? (leg.quietShare || USUAL_QUIET_SHARE)) : leg.quietShare,
  };

  function put(): void {
    const refusal = dispatch({
      type: 'editLegs',
      edit: { verb: 'change', at: legs.findIndex(({ id }) => id === next.id), changes: next },
    });
    if (refusal) return setProblem(refusal.message);
    toast(`${next.name} now uses ${table?.name}.`, { tone: 'good' });
    onClose();
  }

  return (
    <Dialog
      title={title}
      onClose={onClose}
      onSubmit={put}
      actions={
        <>
          <Button slot="close">Not now</Button>
          <Button type="submit" variant="primary">
            Put it on the leg
          </Button>
        </>
      }
    >
      {children}
      <Row align="start">
        <Select label="Table" options={optionsOf(tables)} value={table.id} onChange={setTableId} />
        <Select label="Leg" options={optionsOf(ahead)} value={leg.id} onChange={setLegId} />
      </Row>
      <Row align="start" gap={3}>
        <Segmented
          label="When"
          value={when}
          onChange={setWhen}
          options={[
            { value: 'both', label: 'Day and night' },
            { value: 'day', label: 'By day' },
            { value: 'night', label: 'By night' },
          ]}
        />
        <NumberField
          label="Checks a day"
          min={1}
          max={6}
          value={next.checksPerDay}
          onDraft={(checksPerDay) => setDanger({ ...danger, checksPerDay })}
        />
        {needsShare && (
          <NumberField
            label="Quiet checks"
            unit="%"
            min={0}
            max={100}
            step={5}
            value={next.quietShare}
            onDraft={(quietShare) => setDanger({ ...danger, quietShare })}
          />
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
      <Odds leg={next} />
      {problem && <Notice tone="bad">{problem}</Notice>}
    </Dialog>
  );
}
