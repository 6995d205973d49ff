import { Biohazard, FlaskConical, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Encounter } from '#shared/model';
import type { Band } from '#shared/rules/encounters';
import { stealthScore } from '#shared/rules/perception';
import { exposedTo } from '#shared/rules/tables';
import { featuresOf } from '#shared/rules/rulesets';
import { useCampaign } from '../../store';
import { Badge, NumberField, Row, Text } from '../../ui';

interface BringsProps {
  encounter: Encounter;
  bands: Band[];
  onChange: (bands: Band[]) => void;
}

/** What accepting an encounter sets in motion. */
export function Brings({ encounter: { exposures, traps }, bands, onChange }: BringsProps): ReactNode {
  const hazards = useCampaign(({ library }) => exposures.map((exposure) => exposedTo(library, exposure)));
  const { halfSaves } = useCampaign(featuresOf);
  const diseaseIsOn = useCampaign(({ rules }) => rules.hazards.disease);
  if (bands.length + exposures.length + traps.length === 0) return null;
  return (
    <Row role="group" aria-label="What it brings" style={{ columnGap: 'var(--space-4)' }}>
      {bands.map(({ creature, count }, index) => (
        <Row key={index} wrap={false}>
          <NumberField
            hideLabel
            label={`How many: ${creature.name}`}
            width={52}
            min={0}
            value={count}
            onDraft={(next) => onChange(bands.with(index, { creature, count: next }))}
          />
          <Text strong>{creature.name}</Text>
          <Text tone="faint" size="small">
            health {creature.maxHealth}, defence {creature.defence}
          </Text>
        </Row>
      ))}
      {exposures.map(({ to, who }, index) => {
        const hazard = hazards[index];
        const dc = to === 'poison' && halfSaves ? '' : `, DC ${hazard?.dc}`;
        const isOff = to === 'disease' && !diseaseIsOn;
        return (
          <Badge
            key={index}
            tone={isOff ? 'neutral' : 'warn'}
            icon={to === 'disease' ? Biohazard : FlaskConical}
          >
            {isOff
              ? `${hazard?.name}: disease is switched off`
              : `Exposes ${who === 'all' ? 'everyone' : 'one traveller'} to ${hazard?.name}${dc}`}
          </Badge>
        );
      })}
      {traps.map((trap, index) => (
        <Badge key={index} tone="warn" icon={TriangleAlert} title={trap.notes}>
          Sets a trap: {trap.name}, stealth {stealthScore(trap)}
        </Badge>
      ))}
    </Row>
  );
}
