import { Ban, Fence, Megaphone, Route, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { byId } from '#shared/core';
import { type Outbreak, OUTBREAK_STAGES } from '#shared/model';
import {
  isSameOutbreak,
  keyOfOutbreak,
  namesOfOutbreak,
  type OutbreakKey,
  outbreaksAt,
} from '#shared/rules/outbreaks';
import { otherEnd, waysAt } from '#shared/world';
import { useCampaign } from '../store';
import { IconButton, MenuButton, type MenuItem, Select, Text } from '../ui';
import { act } from '../widgets';
import { STAGE_LOOKS } from './looks';
import styles from './Outbreaks.module.css';
import { beliefOf, timeLeftInWords } from './words';

const MOST_WAYS_LISTED = 20;

/** The ways are here so that a town can be shut off from wherever its outbreak is seen. */
function More({ placeId, diseaseId }: OutbreakKey): ReactNode {
  const places = useCampaign(({ world }) => world.places);
  const allWays = useCampaign(({ world }) => world.ways);
  const ways = useMemo(() => waysAt(allWays, placeId), [allWays, placeId]);
  const closed = ways.some((way) => !way.closed);
  const label = `${closed ? 'Close' : 'Open'} every way`;
  const commands = ways.map(({ id }) => ({ type: 'closeWay', id, closed }) as const);
  const items: MenuItem[] = [
    ...(ways.length > 1
      ? [{ label, icon: Fence, onAction: () => act({ type: 'batch', label, commands }) }]
      : []),
    ...ways.slice(0, MOST_WAYS_LISTED).map((way) => ({
      label: `${way.closed ? 'Open' : 'Close'} the way to ${byId(places, otherEnd(way, placeId))?.name}`,
      description: way.name,
      icon: way.closed ? Route : Ban,
      onAction: () => act({ type: 'closeWay', id: way.id, closed: !way.closed }),
    })),
    {
      label: 'Remove the outbreak',
      description: 'As if it had never been',
      icon: Trash2,
      isDanger: true,
      onAction: () => act({ type: 'removeOutbreak', placeId, diseaseId }),
    },
  ];
  return <MenuButton label="Close ways, or remove" hideLabel size="small" variant="quiet" items={items} />;
}

/** One outbreak and all that the GM can do with it. Its `title` is the disease, unless given. */
export function OutbreakRow({ outbreak, title }: { outbreak: Outbreak; title?: ReactNode }): ReactNode {
  const { placeId, diseaseId, stage } = outbreak;
  const key = { placeId, diseaseId };
  // A removal can reach this row before it reaches its list.
  const about = useCampaign(
    (campaign) =>
      campaign.outbreaks.some((one) => isSameOutbreak(one, key)) && {
        ...namesOfOutbreak(campaign, key),
        ...beliefOf(campaign, outbreak),
        left: timeLeftInWords(campaign, outbreak),
      },
  );
  if (!about) return null;
  const { disease, place, left, words, isBehind } = about;
  const stages = [...(stage === 'coming' ? [stage] : []), ...OUTBREAK_STAGES, 'over'] as const;
  function setStage(next: Outbreak['stage']): void {
    if (next === 'over') act({ type: 'endOutbreak', ...key });
    else if (next !== 'coming') act({ type: 'startOutbreak', ...key, stage: next });
  }
  return (
    <div className={styles.row} role="group" aria-label={`${disease} in ${place}`}>
      <div className={styles.words}>
        <strong>{title ?? disease}</strong>
        <Text size="small" tone="soft">
          {[left, words].filter(Boolean).join(' · ')}
        </Text>
      </div>
      <div className={styles.acts}>
        <Select
          label="Stage"
          hideLabel
          width={132}
          options={stages.map((value) => ({ value, ...STAGE_LOOKS[value] }))}
          value={stage}
          onChange={setStage}
        />
        <IconButton
          icon={Megaphone}
          size="small"
          label="Tell the players"
          isDisabled={!isBehind}
          onPress={() => act({ type: 'tellOfOutbreak', ...key })}
        />
        <More placeId={placeId} diseaseId={diseaseId} />
      </div>
    </div>
  );
}

/** Nothing, where the place has none. */
export function OutbreaksAt({ placeId }: { placeId: string }): ReactNode {
  const outbreaks = useCampaign((campaign) => outbreaksAt(campaign, placeId));
  return outbreaks.map((outbreak) => <OutbreakRow key={keyOfOutbreak(outbreak)} outbreak={outbreak} />);
}
