import type { ReactNode } from 'react';
import type { Being } from '#shared/model';
import { useCampaign } from '../store';
import { Badge, Row } from '../ui';
import { ailmentsOf } from './ailments';

/** A badge for each disease, hardship and condition; nothing for someone well. For the GM's eyes only. */
export function AilmentBadges({ being }: { being: Being }): ReactNode {
  const ailments = useCampaign((campaign) => ailmentsOf(being, campaign));
  if (ailments.length === 0) return null;
  return (
    <Row gap={1}>
      {ailments.map(({ label, ...look }, index) => (
        <Badge key={index} {...look} title={label}>
          {label}
        </Badge>
      ))}
    </Row>
  );
}
