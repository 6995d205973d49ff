import type { ReactNode } from 'react';
import type { Campaign, Subject, Test } from '#shared/model';
import { subjectOf } from '#shared/rules/checks';
import { findBeing } from '#shared/rules/party';
import { featuresOf } from '#shared/rules/rulesets';
import { useCampaign } from '../store';
import { Button, Checkbox, NumberField, Panel, Row, Segmented, Text } from '../ui';
import { CheckOptions } from './CheckOptions';
import styles from './Checks.module.css';
import { type CheckDraft, DC_FIELD, ONE_ROLL_ONLY, ONE_SUBJECT_ONLY, useTabDraft } from './drafts';
import { LatestResult } from './LatestResult';
import { RollForm } from './RollForm';
import { SaveDamage } from './SaveDamage';
import { SubjectFields } from './SubjectFields';
import { SupportField } from './SupportField';
import { beingsChosen } from './who';
import { WhoField } from './WhoField';

const SAVE_KINDS = [
  { value: 'graded', label: 'Full or half save' },
  { value: 'dc', label: 'Against a DC' },
] as const;

function testsOf(campaign: Campaign, draft: CheckDraft, subject: Subject, dc: number | null): Test[] {
  const beings = beingsChosen(campaign, draft.who);
  const { needs, extra, extraName, targetId } = draft;
  const common = {
    subject,
    dc,
    needs,
    tracking: draft.tracking,
    targetId: targetId && findBeing(campaign, targetId)?.id,
    helperIds: draft.helperIds.filter((id) => !beings.some((being) => being.id === id)),
    extra: extra === 0 ? undefined : [{ name: extraName.trim() || 'Circumstances', value: extra }],
  };
  return beings.map(({ id }) => ({ who: id, ...common }));
}

function DcGuide({ value, onChange }: { value: number; onChange: (dc: number) => void }): ReactNode {
  const guide = useCampaign(({ rules }) => rules.dcGuide);
  return (
    <Row gap={0} className={styles.guide} role="group" aria-label="DC guide">
      {guide.map(({ dc, name }, index) => (
        <Button
          key={index}
          size="small"
          variant={dc === value ? 'plain' : 'quiet'}
          aria-pressed={dc === value}
          onPress={() => onChange(dc)}
        >
          {name} {dc}
        </Button>
      ))}
    </Row>
  );
}

/** A skill, toolset, statistic or save, for one roller or many. */
export function CheckTab(): ReactNode {
  const [draft, change, controls] = useTabDraft('check');
  const subject = useCampaign((campaign) => subjectOf(campaign, draft));
  const beings = useCampaign((campaign) => beingsChosen(campaign, draft.who));
  const isSave = subject?.kind === 'save';
  const mayBeGraded = useCampaign((campaign) => isSave && featuresOf(campaign).halfSaves);
  const dc = mayBeGraded && !draft.saveHasDc ? null : draft.dc;
  const tests = useCampaign((campaign) => (subject ? testsOf(campaign, draft, subject, dc) : []));
  const mayTeamUp = tests.length > 1 && !isSave;
  const isTeamwork = mayTeamUp && draft.teamwork;
  return (
    <div className={styles.columns}>
      <Panel aria-label="Set up a check">
        <WhoField label="Who" value={draft.who} onChange={(who) => change({ who })} />
        <Row align="start">
          <SubjectFields
            label="What"
            value={draft}
            onChange={(choice) => change(choice.what ? { ...ONE_SUBJECT_ONLY, ...choice } : choice)}
          />
          {mayBeGraded && (
            <Segmented
              label="Kind of save"
              options={SAVE_KINDS}
              value={draft.saveHasDc ? 'dc' : 'graded'}
              onChange={(kind) => change({ saveHasDc: kind === 'dc' })}
            />
          )}
          {dc !== null && <NumberField {...controls.draft('dc', 'DC')} {...DC_FIELD} />}
          {dc !== null && <DcGuide value={dc} onChange={(guide) => change({ dc: guide })} />}
        </Row>
        {subject ? (
          <>
            <SupportField
              subject={subject}
              rollers={beings}
              value={draft.helperIds}
              onChange={(helperIds) => change({ helperIds })}
            />
            <CheckOptions subject={subject} />
            <RollForm
              tests={tests}
              purpose={{ kind: isTeamwork ? 'teamwork' : 'check' }}
              key={draft.what}
              onRolled={() => change(ONE_ROLL_ONLY)}
            >
              {mayTeamUp && <Checkbox {...controls.toggle('teamwork', 'Teamwork')} />}
            </RollForm>
          </>
        ) : (
          <Text tone="soft">Choose what to roll.</Text>
        )}
      </Panel>
      <LatestResult purposes={['check', 'teamwork']}>
        <SaveDamage />
      </LatestResult>
    </div>
  );
}
