import type { ReactNode } from 'react';
import { signed } from '#shared/core';
import type { Subject } from '#shared/model';
import { senseNeeded } from '#shared/rules/checks';
import { findBeing, livingBeings } from '#shared/rules/party';
import { useCampaign } from '../store';
import {
  Checkbox,
  Disclosure,
  NumberField,
  optionsOf,
  Row,
  Segmented,
  Select,
  Stack,
  TextField,
} from '../ui';
import { useTabDraft } from './drafts';

const SENSES = [
  { value: 'sight', label: 'Sight' },
  { value: 'hearing', label: 'Hearing' },
  { value: 'nothing', label: 'Neither' },
] as const;

/** What a check seldom needs, folded away under a summary of whatever is set. */
export function CheckOptions({ subject }: { subject: Subject }): ReactNode {
  const [draft, change, controls] = useTabDraft('check');
  const isSave = subject.kind === 'save';
  const needs = useCampaign((campaign) =>
    senseNeeded(campaign, { who: '', subject, dc: null, needs: draft.needs, tracking: draft.tracking }),
  );
  const targets = useCampaign((campaign) => optionsOf(livingBeings(campaign)));
  const target = useCampaign((campaign) =>
    draft.targetId === undefined ? undefined : findBeing(campaign, draft.targetId),
  );
  const summary = [
    draft.extra !== 0 && `${signed(draft.extra)} ${draft.extraName}`,
    draft.tracking && 'tracking',
    needs !== 'nothing' && `needs ${needs}`,
    target && `on ${target.name}`,
  ];
  return (
    <Disclosure
      title={isSave ? 'Modifier' : 'Modifier, sense and target'}
      summary={summary.filter(Boolean).join(' · ')}
    >
      <Stack gap={2}>
        <Row align="start">
          <NumberField
            {...controls.draft('extra', 'One-off modifier')}
            width={110}
            showSign
            min={-100}
            max={100}
          />
          <TextField {...controls.draft('extraName', 'For')} placeholder="Circumstances" />
        </Row>
        {!isSave && (
          <Row align="start">
            <Segmented label="Needs" options={SENSES} value={needs} onChange={(needs) => change({ needs })} />
            <Select
              label="Target"
              description="A charmer’s social checks on the charmed have advantage."
              options={[{ value: null, label: 'Nobody' }, ...targets]}
              value={target?.id ?? null}
              onChange={(id) => change({ targetId: id ?? undefined })}
            />
          </Row>
        )}
        {!isSave && (
          <Checkbox
            {...controls.toggle('tracking', 'Tracking a creature: scent gives advantage, and needs no light')}
          />
        )}
      </Stack>
    </Disclosure>
  );
}
