import { Lock, Pill, TrendingDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#shared/core';
import type { Character, Illness } from '#shared/model';
import { diseaseOf } from '#shared/rules/hazards';
import type { Complaint } from '#shared/views/patients';
import { useCampaign } from '../store';
import { Badge, Button, Row } from '../ui';
import { act, CAUSE_LOOKS } from '../widgets';
import { Ailment } from './Ailment';
import styles from './Ailments.module.css';
import { PrognosisTable } from './PrognosisTable';
import { formatWhen } from './words';

function Treatment({ patient, illness }: { patient: Character; illness: Illness }): ReactNode {
  const hasMedicine = useCampaign(({ supplies }) => supplies.medicine > 0);
  const target = { who: patient.id, diseaseId: illness.diseaseId };
  const helps = useCampaign((campaign) => diseaseOf(campaign, illness).medicineBonus > 0);
  return (
    <Row gap={1} className={styles.last}>
      {helps && (
        <Button
          size="small"
          icon={Pill}
          isDisabled={illness.dosed || !hasMedicine}
          onPress={() => act({ type: 'giveMedicine', ...target })}
        >
          Give a dose
        </Button>
      )}
      <Button size="small" onPress={() => act({ type: 'cureDisease', ...target })}>
        Cure
      </Button>
    </Row>
  );
}

export function ComplaintRow({
  character,
  complaint,
}: {
  character: Character;
  complaint: Complaint;
}): ReactNode {
  const clock = useCampaign((campaign) => campaign.clock);
  const diseaseIsOn = useCampaign(({ rules }) => rules.hazards.disease);
  const { cause, name, state, levels, held, enduranceLost, next, cure, illness } = complaint;
  const { icon, colour } = CAUSE_LOOKS[cause];
  return (
    <Ailment
      icon={icon}
      colour={colour}
      name={name}
      state={state}
      beside={
        <>
          {levels > 0 && (
            <Badge
              colour={colour}
              icon={held ? Lock : undefined}
              title={held ? 'A long rest will not remove it' : 'A long rest can remove it'}
            >
              {counted(levels, 'level')}
              {held && ' that rest won’t lift'}
            </Badge>
          )}
          {enduranceLost > 0 && (
            <Badge tone="bad" icon={TrendingDown}>
              Endurance −{enduranceLost}
            </Badge>
          )}
          {illness && <Treatment patient={character} illness={illness} />}
        </>
      }
    >
      <dl className={styles.facts}>
        {next && (
          <div>
            <dt>Next</dt>
            <dd>
              <b>{formatWhen(clock, next.at)}</b>: {next.what}
            </dd>
          </div>
        )}
        <div>
          <dt>Cure</dt>
          <dd>{cure}</dd>
        </div>
      </dl>
      {illness && diseaseIsOn && <PrognosisTable patient={character} illness={illness} name={name} />}
    </Ailment>
  );
}
