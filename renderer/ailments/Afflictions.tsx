import { CircleAlert, FlaskConical, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import type { Affliction, Being } from '#shared/model';
import { afflictionName } from '#shared/rules/ailments';
import { healerOf } from '#shared/rules/hazards';
import { useCampaign } from '../store';
import { Button, Row, Text } from '../ui';
import { act } from '../widgets';
import { Ailment } from './Ailment';
import styles from './Ailments.module.css';
import { formatWhen } from './words';

function timingOf(clock: number, { startsAt, endsAt, poisonId, began }: Affliction): string {
  const at = startsAt ?? endsAt;
  if (at === null) return `Until ${poisonId ? 'treated, or a morning’s save' : 'ended'}`;
  const when = began && at <= clock ? 'later in this round' : formatWhen(clock, at);
  return `${startsAt === null ? 'Ends' : 'Takes hold'} ${when}`;
}

/** A character's or a foe's conditions and poisons, each with its timing and the way to end it. */
export function Afflictions({ being }: { being: Being }): ReactNode {
  const afflictions = useCampaign((campaign) =>
    being.afflictions.map((affliction) => ({
      ...affliction,
      name: afflictionName(campaign, affliction),
      timing: timingOf(campaign.clock, affliction),
      dc: byId(campaign.library.poisons, affliction.poisonId)?.dc,
      description: byId(campaign.library.conditions, affliction.conditionId)?.description,
    })),
  );
  const healer = useCampaign(healerOf);
  return afflictions.map(({ id, poisonId, startsAt, name, timing, description, dc }) => {
    const icon = startsAt === null ? (poisonId ? FlaskConical : CircleAlert) : Hourglass;
    return (
      <Ailment
        key={id}
        icon={icon}
        colour="var(--warn)"
        name={name}
        state={timing}
        beside={
          <Row gap={1} className={styles.last}>
            {poisonId && (
              <Button
                size="small"
                aria-label={`Treat ${name}`}
                isDisabled={typeof healer === 'string'}
                onPress={() => act({ type: 'treatPoison', who: being.id, afflictionId: id })}
              >
                Treat
              </Button>
            )}
            <Button
              size="small"
              aria-label={`End ${name}`}
              onPress={() => act({ type: 'endCondition', who: being.id, afflictionId: id })}
            >
              End
            </Button>
          </Row>
        }
      >
        <Text tone="soft" size="small">
          {description}
          {poisonId &&
            ` ${typeof healer === 'string' ? healer : `${healer.name} can treat it, with a dose and a check at DC ${dc}.`}`}
        </Text>
      </Ailment>
    );
  });
}
