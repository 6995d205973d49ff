import { CircleHelp, List, LocateFixed, Radar, ScanSearch, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayOf } from '#shared/core';
import { quote } from '#shared/core/text';
import type { Point } from '#shared/model';
import { barToSearching } from '#shared/rules/navigation';
import type { Pin } from '#shared/views/journal';
import type { Course } from '#shared/views/routes';
import { midSentence } from '#shared/wording';
import { KIND_LOOKS } from '../../journal';
import { SpanMenu } from '../../spread';
import { useCampaign } from '../../store';
import { IconButton, MenuButton, type MenuItem, useKeys } from '../../ui';
import { act } from '../../widgets';
import { PlayersMapButton } from '../../world';
import { TRAVEL_KEYS } from './keys';
import { pick } from './picking';
import styles from './TravelMap.module.css';

interface ToolsProps {
  courses: readonly Course[];
  here: Point | undefined;
  pins: readonly Pin[];
  showsReach: boolean;
  onShowReach: (isShown: boolean) => void;
  onCentre: (point: Point) => void;
}

export function Tools({ courses, here, pins, showsReach, onShowReach, onCentre }: ToolsProps): ReactNode {
  const { reach, search, centre } = TRAVEL_KEYS;
  const cannotSearch = useCampaign((campaign) => barToSearching(campaign) !== null);
  const toggleReach = (): void => onShowReach(!showsReach);
  const searchArea = (): boolean => act({ type: 'searchArea' });
  const centreOnGroup = (): void => here && onCentre(here);
  useKeys({ [reach.key]: toggleReach, [search.key]: searchArea, [centre.key]: centreOnGroup });

  const drawn: MenuItem[] = [
    ...courses.map(({ name, at }) => ({
      label: name,
      icon: Users,
      isDisabled: !at,
      onAction: () => at && onCentre(at),
    })),
    ...courses.flatMap(({ name, lost }) => {
      const at = lost?.thinksAt;
      return at
        ? { label: `Where ${midSentence(name)} thinks it is`, icon: CircleHelp, onAction: () => onCentre(at) }
        : [];
    }),
    ...pins.map(({ id, at, chief, gist }) => ({
      label: quote(gist),
      description: `Day ${dayOf(chief.at)}`,
      icon: KIND_LOOKS[chief.kind].icon,
      onAction: () => {
        pick({ pinId: id });
        onCentre(at);
      },
    })),
  ];

  return (
    <div className={styles.tools} role="group" aria-label="Map tools">
      <IconButton
        icon={LocateFixed}
        label={centre.label}
        keyHint={centre.key}
        isDisabled={!here}
        onPress={centreOnGroup}
      />
      <IconButton
        icon={Radar}
        label={reach.label}
        keyHint={reach.key}
        aria-pressed={showsReach}
        onPress={toggleReach}
      />
      <IconButton
        icon={ScanSearch}
        label={search.label}
        keyHint={search.key}
        isDisabled={cannotSearch}
        onPress={searchArea}
      />
      <SpanMenu />
      <PlayersMapButton isIcon />
      <MenuButton icon={List} label="Groups and pins" hideLabel variant="quiet" items={drawn} />
    </div>
  );
}
