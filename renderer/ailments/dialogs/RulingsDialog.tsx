import { Plus, Skull, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { byId } from '#shared/core';
import { type Character, EXHAUSTION_CAUSES, type Level, LOSS_CAUSES } from '#shared/model';
import { hasShown, levelOf } from '#shared/rules/ailments';
import { dispatch, useCampaign } from '../../store';
import {
  Button,
  Chips,
  type CommitResult,
  Dialog,
  Eyebrow,
  MenuButton,
  NumberField,
  optionsOf,
  Row,
  Segmented,
  Stack,
  Text,
  TextField,
} from '../../ui';
import { act, actAndEnd, CAUSE_LOOKS, controlsOf, useFormState } from '../../widgets';
import type { DialogProps } from './PatientsDialog';

interface Ruled {
  character: Character;
}

function Levels({ character: { id, exhaustion, illnesses } }: Ruled): ReactNode {
  const diseases = useCampaign(({ library }) => library.diseases);
  const nameOf = ({ cause, diseaseId }: Level): string =>
    byId(diseases, diseaseId)?.name ?? CAUSE_LOOKS[cause].label;
  const possible = [
    ...EXHAUSTION_CAUSES.filter((cause) => cause !== 'disease')
      .map((cause) => levelOf(cause))
      .reverse(),
    ...illnesses.filter(hasShown).map(({ diseaseId }) => levelOf('disease', diseaseId)),
  ];
  return (
    <Stack gap={1}>
      <Eyebrow>Exhaustion</Eyebrow>
      <Row gap={1}>
        {exhaustion.map((level, index) => (
          <Button
            key={index}
            size="small"
            icon={X}
            aria-label={`Remove level ${index + 1}, ${nameOf(level)}`}
            onPress={() => act({ type: 'removeExhaustion', who: id, index })}
          >
            {nameOf(level)}
          </Button>
        ))}
        <MenuButton
          label="Add a level"
          size="small"
          icon={Plus}
          items={possible.map((level) => ({
            label: nameOf(level),
            icon: CAUSE_LOOKS[level.cause].icon,
            onAction: () => act({ type: 'addExhaustion', who: id, level }),
          }))}
        />
      </Row>
    </Stack>
  );
}

const COUNT = { width: 160, min: 0 };

function Counts({ character }: Ruled): ReactNode {
  const { id, enduranceLost, daysWithout, maxHealth } = character;
  const edit = (changes: Partial<Character>): CommitResult =>
    dispatch({ type: 'editCharacter', id, changes });
  const days = controlsOf(daysWithout, (changes) => edit({ daysWithout: { ...daysWithout, ...changes } }));
  return (
    <>
      <Row align="start">
        {LOSS_CAUSES.map((cause) => (
          <NumberField
            key={cause}
            {...COUNT}
            label={`Endurance lost to ${cause}`}
            value={enduranceLost[cause]}
            onCommit={(points) => dispatch({ type: 'setEnduranceLost', who: id, cause, points })}
          />
        ))}
      </Row>
      <Row align="start">
        <NumberField {...days.field('food', 'Days without food')} {...COUNT} />
        <NumberField {...days.field('water', 'Days without water')} {...COUNT} />
        <NumberField
          {...controlsOf(character, edit).field('health', 'Health')}
          {...COUNT}
          unit={`of ${maxHealth}`}
        />
      </Row>
    </>
  );
}

const SUCCESSES = [0, 1].map((value) => ({ value, label: String(value) }));

function Diseases({ character: { id, illnesses, survived } }: Ruled): ReactNode {
  const diseases = useCampaign(({ library }) => library.diseases);

  function setSurvived(chosen: string[]): void {
    for (const { id: diseaseId } of diseases) {
      const has = chosen.includes(diseaseId);
      if (has !== survived.includes(diseaseId))
        act({ type: 'setSurvived', who: id, diseaseId, survived: has });
    }
  }

  return (
    <>
      {illnesses.map(({ diseaseId, successes }) => (
        <Segmented
          key={diseaseId}
          label={`Successes against ${byId(diseases, diseaseId)?.name}`}
          options={SUCCESSES}
          value={successes}
          onChange={(value) => act({ type: 'setSuccesses', who: id, diseaseId, successes: value })}
        />
      ))}
      {diseases.length > 0 && (
        <Chips label="Has survived" options={optionsOf(diseases)} value={survived} onChange={setSurvived} />
      )}
    </>
  );
}

function Death({ character: { id, name }, onDone }: Ruled & { onDone: () => void }): ReactNode {
  const [cause, setCause] = useFormState('cause of death', '', id);
  return (
    <Row align="end">
      <TextField label="Cause of death" placeholder="wounds" value={cause} onDraft={setCause} />
      <Button
        variant="danger"
        icon={Skull}
        onPress={() => actAndEnd({ type: 'kill', who: id, cause: cause.trim() || undefined }) && onDone()}
      >
        {name} dies
      </Button>
    </Row>
  );
}

/** The GM's last word on each of a character's ailments. */
export function RulingsDialog({ who: [id], onClose }: DialogProps): ReactNode {
  const character = useCampaign(({ party }) => byId(party, id ?? null));
  if (!character) return null;
  return (
    <Dialog
      title={`Rulings on ${character.name}`}
      onClose={onClose}
      actions={<Button onPress={onClose}>Done</Button>}
    >
      {character.death ? (
        <Text>
          {character.name} has died of {character.death.cause}.
        </Text>
      ) : (
        <>
          <Text tone="soft" size="small">
            Each change takes effect at once, goes in the journal and can be undone.
          </Text>
          <Levels character={character} />
          <Counts character={character} />
          <Diseases character={character} />
          <Death character={character} onDone={onClose} />
        </>
      )}
    </Dialog>
  );
}
