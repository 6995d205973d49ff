import { type ReactNode, useMemo, useState } from 'react';
import { counted, listed, type Refusal } from '#shared/core';
import {
  changedAmong,
  planImport,
  type WorldChoices,
  type WorldOptions,
  type WorldPlan,
} from '#shared/io/import';
import { acrossOf, wholeOf } from '#shared/world';
import {
  type Brought,
  ImportDialog,
  IntakeFields,
  Problems,
  SourceAccount,
  SourceSections,
  useIntake,
} from '../../intake';
import { currentCampaign, dispatch, useOpenCampaign } from '../../store';
import { Button, newId, Notice, toast } from '../../ui';
import { showOnMap } from '../showing';
import { changesMade } from './Changes';
import { ListPreview } from './ListPreview';
import { MapPreview } from './MapPreview';

const EXAMPLE = `Alder to Brack, 40 mi, forest
Brack to Cobb, 25 mi, road

or

0101 Forest. The Old Mill: the wheel turns against the stream.
0102 Hills`;

function optionsNow(): WorldOptions {
  const { map } = currentCampaign().world;
  return map?.hexes
    ? { held: { across: acrossOf(map.grid), sourceIds: map.sources?.map(({ id }) => id) ?? [] } }
    : {};
}

function chosenIn({ map, listed: { places, ways } }: WorldPlan): string {
  const counts = { place: changedAmong(places).length, way: changedAmong(ways).length };
  return listed([
    ...(map ? [map.isSameLand ? 'the changes' : 'the map'] : []),
    ...Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])),
  ]);
}

/** Previews a map maker's file, a hex key or a list, and brings it into the world as one step. */
export function ImportWorld({ brought, onClose }: { brought: Brought; onClose: () => void }): ReactNode {
  const [options] = useState(optionsNow);
  const intake = useIntake('world', options, brought);
  const campaign = useOpenCampaign();
  const [choices, setChoices] = useState<WorldChoices>(() => ({
    unit: currentCampaign().rules.units === 'kilometres' ? 'km' : 'miles',
    countryIds: {},
    newCountries: [],
  }));
  const { readings } = intake;
  const mapped = readings.find(({ read }) => read.map);
  const found = mapped?.read.map;
  // A scale or a start that was chosen for one map would be wrong for the next.
  const [source, setSource] = useState(found && `${mapped.key} ${found.source}`);
  if (found && source !== `${mapped.key} ${found.source}`) {
    setSource(`${mapped.key} ${found.source}`);
    setChoices({ unit: choices.unit, countryIds: choices.countryIds, newCountries: choices.newCountries });
  }
  const lists = useMemo(
    () => readings.flatMap(({ read }) => ((!read.map || read.map === found) && read.list) || []),
    [readings, found],
  );
  const planned = useMemo(
    () => (campaign ? planImport(wholeOf(campaign), { found, lists }, choices, newId) : undefined),
    [campaign, found, lists, choices],
  );
  const plan = planned && 'commands' in planned ? planned : undefined;
  const choose = (more: Partial<WorldChoices>): void => setChoices((old) => ({ ...old, ...more }));

  function keep(): Refusal | undefined {
    if (!plan) return undefined;
    const refused = dispatch({
      type: 'batch',
      label: plan.map ? 'Import a map' : 'Add places and ways',
      commands: plan.commands,
    });
    if (refused) return refused;
    toast(plan.map ? changesMade(plan.map) : `Imported ${chosenIn(plan)}.`, { tone: 'good' });
    onClose();
    if (plan.map) showOnMap(undefined);
    return undefined;
  }

  return (
    <ImportDialog
      title="Import a map or a list"
      count={plan?.commands.length ?? 0}
      chosen={plan && chosenIn(plan)}
      intake={intake}
      onKeep={keep}
      onClose={onClose}
    >
      {mapped?.fileKey === undefined && (
        <IntakeFields intake={intake} label="Paste a map or a list" example={EXAMPLE}>
          A map from Azgaar’s generator, Text Mapper or Worldographer. Or a hex key, a list of places or ways,
          or a table of distances: text, CSV, Markdown or Excel.
        </IntakeFields>
      )}
      <SourceSections intake={intake}>
        {({ key, read, options: own }: (typeof readings)[number]) =>
          read.map && read.map !== found ? (
            <Notice tone="warn">
              Maps come in one at a time. Import this one next, and it can be laid on the first.
            </Notice>
          ) : (
            <>
              {read.map && planned && 'refusal' in planned && (
                <Notice
                  tone="bad"
                  actions={
                    choices.isSameLand !== false &&
                    campaign?.world.map && (
                      <Button size="small" onPress={() => choose({ isSameLand: false })}>
                        Replace my map instead
                      </Button>
                    )
                  }
                >
                  {planned.refusal}
                </Notice>
              )}
              {read.map && plan?.map ? (
                <MapPreview
                  found={read.map}
                  plan={{ ...plan, map: plan.map }}
                  choices={choices}
                  onChoose={choose}
                  onReread={(more) => intake.correct(key, { ...own, ...more })}
                >
                  <Problems problems={read.problems} most={2} />
                </MapPreview>
              ) : (
                <Problems problems={read.problems} />
              )}
              {!read.map && own.hexMiles !== undefined && (
                <div>
                  <Button onPress={() => intake.correct(key, {})}>Use the usual size of hex</Button>
                </div>
              )}
              {!read.map && read.list && <SourceAccount account={read.list.account} />}
            </>
          )
        }
      </SourceSections>
      {plan && <ListPreview lists={lists} plan={plan} choices={choices} onChoose={choose} />}
    </ImportDialog>
  );
}
