import { z } from 'zod';
import { byId, dayOf, edited, mustFind, plain, refuse, titled } from '../../core';
import {
  type Campaign,
  count,
  id,
  name,
  noteTextSchema,
  type Protocols,
  protocolsSchema,
  type Rules,
  rulesSchema,
  whole,
} from '../../model';
import { everyGroup, type Play } from '../../rules/engine';
import { HAZARD_FIGURES, isSwitchedOn, SWITCHED_HAZARDS } from '../../rules/hazards';
import { INSIDE_FIGURES } from '../../rules/inside';
import { travellers } from '../../rules/party';
import { rulesetOf } from '../../rules/rulesets';
import { inWatchOrder } from '../../rules/senses';
import { reschedule, timeOfNote } from '../../rules/time';
import { everyoneIn } from '../../world';
import { accountOf } from '../account';
import { checked, command } from '../command';
import { listCommand, type ListCommand } from '../list-command';

/** The training in a skill or toolset that has been removed goes with it, as do its bonuses and its last check. */
function dropUnknownSkills(campaign: Campaign, known: readonly string[]): void {
  const { party, rules, scene } = campaign;
  const gone = known.filter((id) => !byId(rules.skills, id) && !byId(rules.toolsets, id));
  for (const character of party) rulesetOf(campaign).forget?.(character, rules, gone);
  if (scene.lastCheck?.attempts.some(({ test: { subject } }) => 'id' in subject && gone.includes(subject.id)))
    scene.lastCheck = null;
}

/** The screens offer no way out of a hazard that is switched off, so nobody is left in it. */
function endSwitchedOff(play: Play): void {
  const { party, rules, scene } = play.campaign;
  if (scene.temperature !== null && scene.temperature !== 'mild' && !rules.hazards[scene.temperature])
    scene.temperature = null;
  for (const character of party)
    for (const hazard of SWITCHED_HAZARDS)
      if (!isSwitchedOn(rules, hazard.id)) hazard.switchOff?.(play, character);
}

function setRules(play: Play, changes: Partial<Rules>): void {
  const { campaign, journal } = play;
  const known = [...campaign.rules.skills, ...campaign.rules.toolsets].map(({ id }) => id);
  if (changes.day) reschedule(campaign, changes.day);
  Object.assign(campaign.rules, changes);
  const ruleset = rulesetOf(campaign);
  const missing = Object.values(ruleset.skillFor).find(
    (skill) => !byId(ruleset.skills(campaign.rules), skill),
  );
  if (missing) refuse(`Other rules call for ${titled(missing)}, so it can be renamed but not removed.`);
  journal?.add('rulesEdit', { keys: Object.keys(changes) });
  for (const each of everyGroup(play)) {
    dropUnknownSkills(each.campaign, known);
    endSwitchedOff(each);
  }
}

function ruleList<Key extends 'skills' | 'toolsets' | 'dcGuide' | 'trapKinds'>(
  key: Key,
  noun: string,
): ListCommand<Rules[Key][number]> {
  return listCommand<Rules[Key][number]>({
    noun,
    schema: rulesSchema.shape[key],
    get: ({ rules }) => rules[key],
    put: (play, items) => setRules(play, { [key]: items }),
  });
}

function setProtocols({ campaign, journal }: Play, changes: Partial<Protocols>): void {
  Object.assign(campaign.protocols, changes);
  journal?.add('protocolsEdit', { keys: Object.keys(changes) });
}

export const settingCommands = {
  renameCampaign: command({ name }, 'Rename the campaign', ({ campaign }, input) => {
    campaign.name = input.name;
  }),

  setRules: command({ changes: rulesSchema.partial() }, 'Change the rules', (play, { changes }) =>
    setRules(play, changes),
  ),

  setFigure: command({ id, value: z.number() }, 'Change the rules', ({ campaign, journal }, input) => {
    const { id, label, schema, usual } = mustFind(
      [...HAZARD_FIGURES, ...Object.values(INSIDE_FIGURES)],
      input.id,
      'figure',
    );
    const { figures } = campaign.rules;
    if (checked(schema, input.value) === usual) delete figures[id];
    else figures[id] = input.value;
    journal?.add('figureEdit', { label, to: input.value });
  }),

  editSkills: ruleList('skills', 'a skill'),
  editToolsets: ruleList('toolsets', 'a toolset'),
  editDcGuide: ruleList('dcGuide', 'a step to the DC guide'),
  editTrapKinds: ruleList('trapKinds', 'a kind of trap'),

  setLevelEffect: command(
    { level: whole(1, 5), changes: rulesSchema.shape.levelEffects.element.partial() },
    ({ level }) => `Change level ${level} of exhaustion`,
    (play, { level, changes }) => {
      const effects = plain(play.campaign.rules.levelEffects);
      setRules(play, { levelEffects: edited(effects, { verb: 'change', at: level - 1, changes }) });
    },
  ),

  setProtocols: command({ changes: protocolsSchema.partial() }, 'Change protocols', (play, { changes }) =>
    setProtocols(play, changes),
  ),

  /** Gives someone that watch of the night, counted from 0, or with null lets them sleep through. */
  setWatch: command(
    { who: id, watch: count.nullable() },
    'Change the watch order',
    (play, { who, watch }) => {
      const { campaign } = play;
      const order = inWatchOrder(campaign, travellers(campaign)).filter(({ id }) => id !== who);
      if (watch !== null) order.splice(watch, 0, mustFind(campaign.party, who, 'character'));
      setProtocols(play, { watchOrder: order.map(({ id }) => id) });
    },
  ),

  startSession: command({}, 'Start game session', (play) => {
    play.campaign.session++;
    for (const { campaign, journal } of everyGroup(play)) {
      campaign.scene.lastCheck = null;
      for (const character of campaign.party)
        character.willpower = rulesetOf(campaign).fullWillpower(character.sheet);
      journal?.add('session', { number: campaign.session, account: accountOf(campaign) });
      if (campaign.party.some(({ willpower }) => willpower > 0))
        journal?.consequence({ type: 'willpowerRefilled' });
    }
  }),

  /** A Markdown note in the journal, on today or an earlier `day`. It is secret unless the GM says not. */
  note: command(
    {
      text: noteTextSchema,
      day: whole(1, 1e7).optional(),
      who: z.array(id).default([]),
      secret: z.boolean().default(true),
    },
    'Write a note',
    ({ campaign, journal }, { text, day, who, secret }) => {
      const today = dayOf(campaign.clock);
      if (day !== undefined && day > today)
        refuse('That day is still to come. Set a reminder instead.', 'invalid');
      const at = timeOfNote(campaign, day ?? today);
      journal?.note(text, { about: everyoneIn(campaign).filter(({ id }) => who.includes(id)), secret, at });
    },
  ),
};
