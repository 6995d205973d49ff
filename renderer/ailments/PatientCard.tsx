import { Gavel, HeartCrack, Skull } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId, dayOf } from '#shared/core';
import type { Character } from '#shared/model';
import { episodeOf } from '#shared/rules/ailments';
import { healthState, isInDanger } from '#shared/rules/party';
import { currentEndurance } from '#shared/rules/rulesets';
import type { Complaint } from '#shared/views/patients';
import { useCampaign } from '../store';
import { Badge, Button, goTo, LinkButton, MenuButton, request, Text } from '../ui';
import { act, ExhaustionPips, HealthBar } from '../widgets';
import { Afflictions } from './Afflictions';
import { DIALOGS } from './dialogs';
import styles from './Ailments.module.css';
import { ComplaintRow } from './ComplaintRow';
import { CourseCharts } from './CourseCharts';

interface PatientCardProps {
  character: Character;
  complaints: Complaint[];
}

function Vitals({ character }: { character: Character }): ReactNode {
  const { id, name, exhaustion, sheet } = character;
  const [endurance, full] = [currentEndurance(character), sheet.scores.endurance];
  const offered = [
    ...useCampaign((campaign) => DIALOGS.filter(({ isOffered }) => isOffered?.(campaign) !== false)),
    { id: 'rulings', label: 'Rulings…', icon: Gavel } as const,
  ];
  return (
    <>
      <ExhaustionPips levels={exhaustion} />
      <Text size="small" tone={endurance < full ? 'bad' : 'soft'} className={styles.endurance}>
        Endurance <b>{endurance}</b>
        {endurance < full && `/${full}`}
      </Text>
      <div className={styles.health}>
        <HealthBar being={character} />
      </div>
      <MenuButton
        hideLabel
        size="small"
        label={`More for ${name}`}
        items={offered.map(({ id: what, label, icon }) => ({
          label,
          icon,
          onAction: () => request(what, { who: [id] }),
        }))}
      />
    </>
  );
}

/** What exhaustion does under the house rule, and what past diseases have left. */
function Footnotes({ character: { exhaustion, survived } }: { character: Character }): ReactNode {
  const rules = useCampaign((campaign) => campaign.rules);
  const diseases = useCampaign(({ library }) => library.diseases);
  const levels = rules.exhaustionHasEffects ? rules.levelEffects.slice(0, exhaustion.length) : [];
  const effects = levels
    .flatMap(({ note, checkDisadvantage, saveDisadvantage, halfPace }) => [
      note,
      checkDisadvantage && 'disadvantage on checks',
      saveDisadvantage && 'disadvantage on saves',
      halfPace && 'half pace',
    ])
    .filter(Boolean);
  const gains = survived.flatMap((id) => {
    const disease = byId(diseases, id);
    if (!disease || disease.immunity === 'none') return [];
    return `${disease.immunity === 'full' ? 'Immune to' : 'Advantage against'} ${disease.name}.`;
  });
  const notes = [
    ...(effects.length > 0 ? [`Exhaustion brings: ${[...new Set(effects)].join('; ')}.`] : []),
    ...gains,
  ];
  return (
    notes.length > 0 && (
      <Text tone="soft" size="small">
        {notes.join(' ')}
      </Text>
    )
  );
}

export function PatientCard({ character, complaints }: PatientCardProps): ReactNode {
  const { id, name, death, afflictions, absent } = character;
  const isDown = healthState(character) === 'down';
  const course = useCampaign((campaign) => episodeOf(campaign, character));
  // One change and nothing since is a flat line, which the pips already tell.
  const hasStory = useCampaign(({ clock }) => course.length > 2 && course[0]?.at !== clock);
  return (
    <article className={styles.patient} aria-label={name} data-danger={isInDanger(character) || undefined}>
      <div className={styles.vitals}>
        <div className={styles.name}>
          <h2>
            <LinkButton onPress={() => goTo('party', { id })}>{name}</LinkButton>
          </h2>
          {isDown && (
            <Badge tone="bad" icon={HeartCrack}>
              Down
            </Badge>
          )}
          {absent && <Badge>Absent tonight</Badge>}
        </div>
        {death ? (
          <>
            <Badge tone="bad" icon={Skull}>
              Died of {death.cause} on day {dayOf(death.at)}
            </Badge>
            <Button size="small" onPress={() => act({ type: 'revive', who: id })}>
              Revive
            </Button>
          </>
        ) : (
          <Vitals character={character} />
        )}
      </div>
      {!death && complaints.length + afflictions.length > 0 && (
        <div className={styles.notes}>
          <div className={styles.complaints}>
            <Afflictions being={character} />
            {complaints.map((complaint) => (
              <ComplaintRow
                key={`${complaint.cause} ${complaint.illness?.diseaseId}`}
                character={character}
                complaint={complaint}
              />
            ))}
          </div>
          {hasStory && <CourseCharts character={character} course={course} />}
        </div>
      )}
      {!death && <Footnotes character={character} />}
    </article>
  );
}
