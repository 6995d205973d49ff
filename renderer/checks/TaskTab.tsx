import { Plus, Star, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { signed } from '#shared/core';
import { crossTraining, type PreparedTest, type Prospect, subjectOf, totalOf } from '#shared/rules/checks';
import { travellers } from '#shared/rules/party';
import { subjectName } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { Button, IconButton, NumberField, Panel, Row, Table, Text } from '../ui';
import styles from './Checks.module.css';
import { type ApproachDraft, DC_FIELD, useTabDraft } from './drafts';
import { exactPercent } from './exact';
import { LatestResult } from './LatestResult';
import { whyNoRoll } from './OddsTable';
import { RollForm } from './RollForm';
import { SubjectFields } from './SubjectFields';
import { SupportField } from './SupportField';

const MOST_APPROACHES = 6;

/** A cell of the table: who tries, and by which approach. */
interface Cell {
  who: string;
  approach: number;
}

function ApproachFields(): ReactNode {
  const [{ approaches }, change] = useTabDraft('training');
  return approaches.map((approach, index) => {
    const edit = (changes: Partial<ApproachDraft>): void =>
      change({ approaches: approaches.with(index, { ...approach, ...changes }) });
    const isLast = index === approaches.length - 1;
    return (
      <Row key={index} align="end" role="group" aria-label={`Approach ${index + 1}`}>
        <SubjectFields
          label={index === 0 ? 'Can be done with' : 'Or with'}
          withoutSaves
          value={approach}
          onChange={edit}
        />
        <NumberField label="DC" {...DC_FIELD} value={approach.dc} onDraft={(dc) => edit({ dc })} />
        <IconButton
          icon={X}
          label="Remove this approach"
          isDisabled={approaches.length === 1}
          onPress={() => change({ approaches: approaches.toSpliced(index, 1) })}
        />
        <Button
          icon={Plus}
          adds
          isDisabled={approaches.length >= MOST_APPROACHES}
          style={{ visibility: isLast ? undefined : 'hidden' }}
          onPress={() => change({ approaches: [...approaches, { ...approach, what: '' }] })}
        >
          Add an approach
        </Button>
      </Row>
    );
  });
}

interface ProspectsProps {
  names: string[];
  prospects: Prospect[];
  chosen: Cell | undefined;
  onChoose: (cell: Cell) => void;
}

function Prospects({ names, prospects, chosen, onChoose }: ProspectsProps): ReactNode {
  return (
    <Table label="Chances by approach" className={styles.odds} columns={['Who, likeliest first', ...names]}>
      {prospects.map(({ being, approaches, best }) => (
        <tr key={being.id} data-current={being.id === chosen?.who}>
          <th scope="row">{being.name}</th>
          {approaches.map(({ prepared, chance }, approach) => {
            const isChosen = being.id === chosen?.who && approach === chosen.approach;
            const odds =
              prepared.barred === null
                ? `${exactPercent(chance)} (${signed(totalOf(prepared.modifiers))})`
                : 'Cannot try';
            return (
              <td key={approach} title={whyNoRoll(prepared) ?? undefined}>
                <Button
                  size="small"
                  variant={isChosen ? 'plain' : 'quiet'}
                  icon={approach === best && approaches.length > 1 ? Star : undefined}
                  aria-label={`${being.name}, ${names[approach]}: ${odds}`}
                  aria-pressed={isChosen}
                  onPress={() => onChoose({ who: being.id, approach })}
                >
                  {odds}
                </Button>
              </td>
            );
          })}
        </tr>
      ))}
    </Table>
  );
}

/** Cross training: one task, several ways to do it, and who should try. */
export function TaskTab(): ReactNode {
  const [draft] = useTabDraft('training');
  const [picked, setPicked] = useState<Cell>();
  const [helperIds, setHelperIds] = useState<string[]>([]);
  const approaches = useCampaign((campaign) =>
    draft.approaches.flatMap((approach) => {
      const subject = subjectOf(campaign, approach);
      return subject ? { subject, dc: approach.dc, name: subjectName(campaign, subject) } : [];
    }),
  );
  const names = approaches.map(({ name, dc }) => `${name} ${dc}`);
  const prospects = useCampaign((campaign) => crossTraining(campaign, travellers(campaign), approaches));
  const wasAlone = useCampaign(({ scene }) => scene.lastCheck?.attempts.length === 1);
  const [top] = prospects;
  const best = top && top.best !== null ? { who: top.being.id, approach: top.best } : undefined;
  const preparedFor = (cell?: Cell): PreparedTest | undefined =>
    cell && prospects.find(({ being }) => being.id === cell.who)?.approaches[cell.approach]?.prepared;
  const chosen = preparedFor(picked) ? picked : best;
  const prepared = preparedFor(chosen);
  return (
    <div className={styles.columns}>
      <Panel aria-label="Set up a task">
        <ApproachFields />
        <Text as="p" strong>
          {top && best
            ? `Best chance: ${top.being.name}, by ${names[best.approach]}: ${exactPercent(top.chance)}`
            : 'Nobody in the party can succeed by these approaches.'}
        </Text>
        <div className={styles.prospects}>
          <Prospects names={names} prospects={prospects} chosen={chosen} onChoose={setPicked} />
        </div>
        {chosen && prepared && (
          <>
            <SupportField
              subject={prepared.test.subject}
              rollers={[prepared.being]}
              value={helperIds}
              onChange={setHelperIds}
            />
            <RollForm
              tests={[{ ...prepared.test, helperIds }]}
              onRolled={() => setHelperIds([])}
              label={`Roll ${approaches[chosen.approach]?.name}`}
            />
          </>
        )}
      </Panel>
      <LatestResult purposes={wasAlone ? ['check'] : []} />
    </div>
  );
}
