import { Megaphone, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Outbreak, OUTBREAK_STAGES } from '#shared/model';
import { isSameOutbreak, keyOfOutbreak, namesOfOutbreak, outbreaksAt } from '#shared/rules/outbreaks';
import { useCampaign } from '../store';
import { IconButton, Select, Text } from '../ui';
import { act } from '../widgets';
import { STAGE_LOOKS } from './looks';
import styles from './Outbreaks.module.css';
import { beliefOf, timeLeftInWords } from './words';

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
        <IconButton
          icon={Trash2}
          size="small"
          label="Remove, as if it had never been"
          onPress={() => act({ type: 'removeOutbreak', ...key })}
        />
      </div>
    </div>
  );
}

/** Nothing, where the place has none. */
export function OutbreaksAt({ placeId }: { placeId: string }): ReactNode {
  const outbreaks = useCampaign((campaign) => outbreaksAt(campaign, placeId));
  return outbreaks.map((outbreak) => <OutbreakRow key={keyOfOutbreak(outbreak)} outbreak={outbreak} />);
}
