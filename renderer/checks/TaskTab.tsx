import { Plus, Star, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { signed } from '#shared/core';
import { crossTraining, type PreparedTest, type Prospect, type Route, totalOf } from '#shared/rules/checks';
import { travellers } from '#shared/rules/party';
import { rulesetOf } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { Button, IconButton, NumberField, Panel, Row, Table, Text } from '../ui';
import styles from './Checks.module.css';
import { type RouteDraft, useTabDraft } from './drafts';
import { exactPercent } from './exact';
import { LatestResult } from './LatestResult';
import { whyNoRoll } from './OddsTable';
import { RollForm } from './RollForm';
import { SubjectFields } from './SubjectFields';
import { SupportField } from './SupportField';
import { subjectOf } from './subjects';

const MOST_ROUTES = 6;

/** A cell of the table: who tries, and by which route. */
interface Attempt {
  who: string;
  route: number;
}

function RouteFields(): ReactNode {
  const [{ routes }, change] = useTabDraft('task');
  return routes.map((route, index) => {
    const edit = (changes: Partial<RouteDraft>): void =>
      change({ routes: routes.with(index, { ...route, ...changes }) });
    const isLast = index === routes.length - 1;
    return (
      <Row key={index} align="end" role="group" aria-label={`Route ${index + 1}`}>
        <SubjectFields label={index === 0 ? 'Open to' : 'Or to'} withoutSaves value={route} onChange={edit} />
        <NumberField
          label="DC"
          width={56}
          min={0}
          max={100}
          value={route.dc}
          onDraft={(dc) => edit({ dc })}
        />
        <IconButton
          icon={X}
          label="Remove this route"
          isDisabled={routes.length === 1}
          onPress={() => change({ routes: routes.toSpliced(index, 1) })}
        />
        <Button
          icon={Plus}
          adds
          isDisabled={routes.length >= MOST_ROUTES}
          style={{ visibility: isLast ? undefined : 'hidden' }}
          onPress={() => change({ routes: [...routes, { ...route, what: '' }] })}
        >
          Add a route
        </Button>
      </Row>
    );
  });
}

interface ProspectsProps {
  names: string[];
  prospects: Prospect[];
  chosen: Attempt | undefined;
  onChoose: (attempt: Attempt) => void;
}

function Prospects({ names, prospects, chosen, onChoose }: ProspectsProps): ReactNode {
  return (
    <Table label="Chances by route" className={styles.odds}>
      <thead>
        <tr>
          <th>Who, likeliest first</th>
          {names.map((name, index) => (
            <th key={index}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {prospects.map(({ being, routes, best }) => (
          <tr key={being.id} data-current={being.id === chosen?.who}>
            <th scope="row">{being.name}</th>
            {routes.map(({ prepared, chance }, route) => {
              const isChosen = being.id === chosen?.who && route === chosen.route;
              const odds =
                prepared.barred === null
                  ? `${exactPercent(chance)} (${signed(totalOf(prepared.modifiers))})`
                  : 'Cannot try';
              return (
                <td key={route} title={whyNoRoll(prepared) ?? undefined}>
                  <Button
                    size="small"
                    variant={isChosen ? 'plain' : 'quiet'}
                    icon={route === best && routes.length > 1 ? Star : undefined}
                    aria-label={`${being.name}, ${names[route]}: ${odds}`}
                    aria-pressed={isChosen}
                    onPress={() => onChoose({ who: being.id, route })}
                  >
                    {odds}
                  </Button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** Cross training: one task, several ways to do it, and who should try. */
export function TaskTab(): ReactNode {
  const campaign = useCampaign();
  const [draft] = useTabDraft('task');
  const [picked, setPicked] = useState<Attempt>();
  const [helperIds, setHelperIds] = useState<string[]>([]);
  const routes = draft.routes.flatMap((route): Route[] => {
    const subject = subjectOf(campaign, route);
    return subject ? [{ subject, dc: route.dc }] : [];
  });
  const names = routes.map(
    ({ subject, dc }) => `${rulesetOf(campaign).subjectName(campaign.rules, subject)} ${dc}`,
  );
  const prospects = crossTraining(campaign, travellers(campaign), routes);
  const [top] = prospects;
  const best = top && top.best !== null ? { who: top.being.id, route: top.best } : undefined;
  const preparedFor = (attempt?: Attempt): PreparedTest | undefined =>
    attempt && prospects.find(({ being }) => being.id === attempt.who)?.routes[attempt.route]?.prepared;
  const chosen = preparedFor(picked) ? picked : best;
  const prepared = preparedFor(chosen);
  return (
    <div className={styles.columns}>
      <Panel aria-label="Set up a task">
        <RouteFields />
        <Text as="p" strong>
          {top && best
            ? `Best chance: ${top.being.name}, by ${names[best.route]}: ${exactPercent(top.chance)}`
            : 'Nobody in the party can succeed by these routes.'}
        </Text>
        <div className={styles.prospects}>
          <Prospects names={names} prospects={prospects} chosen={chosen} onChoose={setPicked} />
        </div>
        {prepared && (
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
              label={`Roll ${rulesetOf(campaign).subjectName(campaign.rules, prepared.test.subject)}`}
            />
          </>
        )}
      </Panel>
      <LatestResult purposes={campaign.scene.lastCheck?.attempts.length === 1 ? ['check'] : []} />
    </div>
  );
}
