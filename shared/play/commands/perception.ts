import { z } from 'zod';
import { byId, fewNames, MINUTE, refuse, removeWhere } from '../../core';
import { id, name, sceneSettingSchema, trapDesignSchema } from '../../model';
import { ask, rollAmount } from '../../rules/engine';
import { beingOf, livingBeing } from '../../rules/party';
import { placeTrap, stealthScore, trapOf } from '../../rules/perception';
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

  setHighAlert: command(
    { who: z.array(id), on: z.boolean() },
    'High alert',
    ({ campaign, journal }, { who, on }) => {
      const beings = who.map((one) => livingBeing(campaign, one));
      for (const being of beings)
        being.highAlertUntil = on ? campaign.clock + campaign.rules.highAlertMinutes * MINUTE : null;
      journal?.add('highAlert', { on, names: fewNames(beings), about: beings });
    },
  ),

  /** The hider has taken a real risk, or come out. */
  stopHiding: command({ who: z.array(id) }, 'Stop hiding', ({ campaign, journal }, { who }) => {
    const beings = who.map((one) => beingOf(campaign, one));
    for (const being of beings) being.hiding = null;
    journal?.add('sneakEnd', { names: fewNames(beings), about: beings });
  }),

  /** Sets a new trap, or changes the design of the one with this id. */
  putTrap: command({ id, design: trapDesignSchema }, 'Set a trap', (play, { id, design }) => {
    const trap = byId(play.campaign.scene.traps, id);
    if (!trap) return placeTrap(play, design, id);
    Object.assign(trap, design);
    play.journal?.add('trapEdit', { trap: trap.name, stealth: stealthScore(trap) });
  }),

  removeTrap: command({ id }, 'Remove a trap', ({ campaign, journal }, { id }) => {
    journal?.add('trapRemoved', { trap: trapOf(campaign, id).name });
    removeWhere(campaign.scene.traps, (trap) => trap.id === id);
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
      const { campaign, journal } = play;
      const trap = trapOf(campaign, input.id);
      if (trap.state !== 'armed') refuse(`${trap.name} is already ${trap.state}.`);
      const victimIds = [...new Set(input.victimIds)];
      const about = victimIds.map((one) => livingBeing(campaign, one));
      trap.state = 'sprung';
      // No reroll of the fumble that sprang it could take the harm back.
      if (campaign.scene.lastCheck?.purpose.kind === 'disarm') campaign.scene.lastCheck = null;
      trap.revealed = true;
      journal?.add('trapSprung', { trap: trap.name, on: about.map(({ name }) => name), about });
      if (about.length === 0 || (trap.damage === '' && trap.poisonId === null)) return;
      const roll = trap.damage === '' ? undefined : rollAmount(play, trap.damage, input.total);
      if (roll) journal?.add('trapDamage', { trap: trap.name, roll });
      const damage = Math.max(0, roll?.total ?? 0);
      ask(play, { kind: 'trapDamage', trapId: trap.id, victimIds, damage }, 'first');
    },
  ),
};
