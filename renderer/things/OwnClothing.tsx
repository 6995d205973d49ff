import type { ReactNode } from 'react';
import type { Character } from '#shared/model';
import { type Clothing, isEquipped, ownsOne, USUAL_GEAR } from '#shared/rules/gear';
import { campaignOf, wholeOf } from '#shared/world';
import { useCampaign } from '../store';
import { Checkbox, Row, Switch, Text } from '../ui';
import { act } from '../widgets';

interface OwnClothingProps {
  character: Character;
  use: Clothing;
  /** In a table, whose headings say what it is. */
  isCell?: boolean;
}

/** Whether they have a set of their own, and if not, whether the protocol lends them one. */
export function OwnClothing({ character, use, isCell }: OwnClothingProps): ReactNode {
  const { owns, wears } = useCampaign((viewed) => {
    const campaign = campaignOf(wholeOf(viewed), character.groupId);
    return { owns: ownsOne(campaign, character, use), wears: isEquipped(campaign, character, use) };
  });
  const { name } = USUAL_GEAR[use];
  const toggle = {
    isSelected: owns,
    isDisabled: character.death !== null,
    onChange: (has: boolean) => act({ type: 'setOwnClothing', use, who: [character.id], has }),
  };
  return (
    <Row gap={1} wrap={false}>
      {isCell ? (
        <Checkbox {...toggle} hideLabel label={`${character.name}: ${name.toLowerCase()}`} />
      ) : (
        <Switch {...toggle} label={name} />
      )}
      {wears && !owns && !character.death && (
        <Text tone="soft" size="small">
          lent
        </Text>
      )}
    </Row>
  );
}
