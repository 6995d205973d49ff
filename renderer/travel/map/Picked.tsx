import { Biohazard, Eye, EyeOff, Flag, MapPinned, Navigation, TriangleAlert, Undo2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { byId, titled } from '#shared/core';
import type { Campaign } from '#shared/model';
import type { Command } from '#shared/play';
import { aimedAt, type Goal, keyedHexAt } from '#shared/views/routes';
import { midSentence } from '#shared/wording';
import { placeIdOf, pointOf } from '#shared/world';
import { OutbreaksAt, StartOutbreakDialog } from '../../outbreaks';
import { Button, IconButton, Markdown, MenuButton, type MenuItem, Text, useKeys } from '../../ui';
import { act } from '../../widgets';
import { priceOfChoice, timeOfChoice } from '../route/choices';
import { moment } from '../words';
import { TRAVEL_KEYS } from './keys';
import { letGo, pick, type Picking } from './picking';
import { RouteRows } from './RouteRows';
import styles from './TravelMap.module.css';
import type { Proposal } from './useProposal';

function aboutGoal(campaign: Campaign, goal: Goal): { name: string; where: string; notes: string[] } {
  const place = 'placeId' in goal ? byId(campaign.world.places, goal.placeId) : undefined;
  const hex = keyedHexAt(campaign, pointOf(campaign.world, goal));
  const names = [place?.name, hex && `hex ${hex.number}`, hex?.country?.name].filter(
    (name) => name !== undefined,
  );
  return {
    name: place?.name ?? titled(names[0] ?? 'this spot'),
    where: names.slice(1).join(' · '),
    notes: [place?.notes ?? '', hex?.note ?? ''].filter((note) => note !== ''),
  };
}

function choicesAt(campaign: Campaign, { goals }: Picking, goal: Goal): MenuItem[] {
  const hex = 'x' in goal ? keyedHexAt(campaign, goal)?.hex : undefined;
  function telling(isKnown: boolean): Command | undefined {
    if ('placeId' in goal) return { type: 'tellPlayers', list: 'places', id: goal.placeId, isKnown };
    return hex && { type: 'revealHexes', hexes: [hex], isKnown };
  }
  const playing = (command: Command | undefined): Pick<MenuItem, 'isDisabled' | 'onAction'> => ({
    isDisabled: !command,
    onAction: () => command && act(command) && letGo(),
  });
  return [
    {
      label: 'Take back the last stop',
      icon: Undo2,
      isDisabled: goals.length < 2,
      onAction: () => pick({ goals: goals.slice(0, -1) }),
    },
    {
      label: `Put ${midSentence(campaign.groupName)} here`,
      description: 'No time passes, and a new journey begins',
      icon: MapPinned,
      ...playing({ type: 'moveTo', ...aimedAt(goal) }),
    },
    { label: 'Reveal to the players', icon: Eye, ...playing(telling(true)) },
    { label: 'Hide from the players', icon: EyeOff, ...playing(telling(false)) },
  ];
}

interface PickedProps {
  campaign: Campaign;
  picking: Picking;
  proposal: Proposal;
  onGo: () => void;
}

/** What the GM has clicked, and how the journey there would go. */
export function Picked({ campaign, picking, proposal, onGo }: PickedProps): ReactNode {
  const { goals, isGoingOn } = picking;
  const { routes, chosen, preview, refusal, isPlacing } = proposal;
  const { go, via } = TRAVEL_KEYS;
  const [isStarting, setStarting] = useState(false);
  const goOn = (): void => pick({ ...picking, isGoingOn: !isGoingOn });
  useKeys({ ESCAPE: letGo, ENTER: onGo, [via.key]: goOn });

  const goal = goals.at(-1);
  if (!goal) return null;
  const { name, where, notes } = aboutGoal(campaign, goal);
  const placeId = placeIdOf(goal);
  const starting = { label: 'Start an outbreak…', icon: Biohazard, onAction: () => setStarting(true) };
  const facts = [
    chosen && `${timeOfChoice(chosen)} · ${priceOfChoice(chosen, campaign.rules.units)}`,
    chosen && typeof preview?.arrivesAt === 'number' && `arrives ${moment(campaign, preview.arrivesAt)}`,
    goals.length > 1 &&
      `via ${goals
        .slice(0, -1)
        .map((stop) => aboutGoal(campaign, stop).name)
        .join(', ')}`,
    refusal,
  ];
  return (
    <section className={styles.picked} aria-label="The route shown">
      <header>
        <h2>
          {name} <small>{where}</small>
        </h2>
        <Button
          size="small"
          variant="primary"
          icon={Navigation}
          keyHint={go.key}
          isDisabled={!preview && !isPlacing}
          onPress={onGo}
        >
          {isPlacing ? 'Put them here' : 'Go'}
        </Button>
        <Button
          size="small"
          icon={Flag}
          keyHint={via.key}
          aria-pressed={isGoingOn}
          isDisabled={!chosen}
          preventFocusOnPress
          onPress={goOn}
        >
          Waypoint
        </Button>
        <MenuButton
          label={`More for ${name}`}
          hideLabel
          size="small"
          variant="quiet"
          items={[...choicesAt(campaign, picking, goal), ...(placeId ? [starting] : [])]}
        />
        <IconButton icon={X} size="small" label="Cancel" keyHint={TRAVEL_KEYS.letGo.key} onPress={letGo} />
      </header>
      <p aria-live="polite">
        {isGoingOn ? 'Now click where they go from there.' : facts.filter(Boolean).join(' · ')}
      </p>
      <RouteRows
        {...{ campaign, goals, routes, chosen }}
        onChoose={(route) => pick({ ...picking, route: routes.indexOf(route) })}
      />
      {preview && preview.warnings.length > 0 && (
        <Text as="p" size="small" tone="warn">
          <TriangleAlert size={13} role="img" aria-label="Warning" /> {preview.warnings.join(' ')}
        </Text>
      )}
      {placeId && <OutbreaksAt placeId={placeId} />}
      {isStarting && <StartOutbreakDialog placeId={placeId} onClose={() => setStarting(false)} />}
      {notes.map((note, index) => (
        <Markdown key={index}>{note}</Markdown>
      ))}
    </section>
  );
}
