import { z } from 'zod';
import { byId, fewNames, mustFind, removeWhere } from '../../core';
import { id, name, sceneSettingSchema, trapDesignSchema } from '../../model';
import { beingOf, livingBeing } from '../../rules/party';
import {
  armedTrapOf,
  placeTrap,
  setHighAlert,
  springTrap,
  stealthScore,
  trapOf,
} from '../../rules/perception';
import { wakeCamp } from '../../rules/senses';
import { command } from '../command';

export const perceptionCommands = {
  setScene: command(
    { changes: sceneSettingSchema.partial() },
    'Change the scene',
    ({ campaign, journal }, { changes }) => {
      Object.assign(campaign.scene, changes);
      if (changes.light !== undefined) journal?.add('lightSet', { to: changes.light });
      if (changes.darknessBlinds !== undefined)
        journal?.add('darknessSet', { blinds: changes.darknessBlinds });
      if (changes.temperature !== undefined) {
        journal?.add('temperatureSet', { to: changes.temperature });
      }
    },
  ),

  setHighAlert: command({ who: z.array(id), on: z.boolean() }, 'High alert', (play, { who, on }) =>
    setHighAlert(
      play,
      who.map((one) => livingBeing(play.campaign, one)),
      on,
    ),
  ),

  /** They sleep again when they next rest. */
  wakeCamp: command({}, 'Wake the camp', (play) => wakeCamp(play)),

  /** The hider has taken a real risk, or come out. */
  stopHiding: command({ who: z.array(id) }, 'Stop hiding', ({ campaign, journal }, { who }) => {
    const beings = who.map((one) => beingOf(campaign, one));
    for (const being of beings) being.hiding = null;
    journal?.add('sneakEnd', { names: fewNames(beings), about: beings });
  }),

  /** Sets a new trap, where the group stands or at `placeId`, or changes the design of the one with this id. */
  putTrap: command(
    { id, design: trapDesignSchema, placeId: id.optional() },
    'Set a trap',
    (play, { id, design, placeId }) => {
      const { traps, places } = play.campaign.world;
      const trap = byId(traps, id);
      const at = placeId === undefined ? undefined : { placeId: mustFind(places, placeId, 'place').id };
      if (!trap) return placeTrap(play, design, id, at);
      Object.assign(trap, design);
      play.journal?.add('trapEdit', { trap: trap.name, stealth: stealthScore(trap) });
    },
  ),

  removeTrap: command({ id }, 'Remove a trap', ({ campaign, journal }, { id }) => {
    journal?.add('trapRemoved', { trap: trapOf(campaign, id).name });
    removeWhere(campaign.world.traps, (trap) => trap.id === id);
  }),

  /** `by` names magic that found it without a roll, such as truesight. */
  revealTrap: command({ id, by: name.optional() }, 'Reveal a trap', ({ campaign, journal }, { id, by }) => {
    const trap = trapOf(campaign, id);
    trap.revealed = true;
    journal?.add('trapFound', { trap: trap.name, by });
  }),

  setTrapState: command(
    { id, state: z.enum(['armed', 'disarmed']) },
    'Change a trap',
    ({ campaign, journal }, input) => {
      const trap = trapOf(campaign, input.id);
      trap.state = input.state;
      journal?.add('trapRuled', { trap: trap.name, state: input.state });
    },
  ),

  /** Rolls its damage, or takes the real `total`, and asks the GM to approve it. */
  springTrap: command(
    { id, victimIds: z.array(id), total: z.int().optional() },
    'Spring a trap',
    (play, input) => {
      const trap = armedTrapOf(play.campaign, input.id);
      const victims = [...new Set(input.victimIds)].map((one) => livingBeing(play.campaign, one));
      springTrap(play, trap, victims, input.total);
    },
  ),
};
