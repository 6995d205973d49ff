import { z } from 'zod';
import { byId, MINUTE, namesOf, refuse, removeWhere, someNames } from '../../core';
import { id, name, sceneSettingSchema, trapDesignSchema } from '../../model';
import { ask, rollAmount } from '../../rules/engine';
import { beingOf, mustLive } from '../../rules/party';
import { placeTrap, stealthScore, trapOf } from '../../rules/perception';
import { command } from '../command';

export const perceptionCommands = {
  setScene: command(
    { changes: sceneSettingSchema.partial() },
    'Change the scene',
    ({ campaign, journal }, { changes }) => {
      Object.assign(campaign.scene, changes);
      if (changes.light !== undefined)
        journal?.add('ruling', `Light: ${changes.light ?? 'by the clock'}`, { quiet: true });
      if (changes.darknessBlinds !== undefined)
        journal?.add('ruling', `Darkness ${changes.darknessBlinds ? 'blinds' : 'does not blind'}`, {
          quiet: true,
        });
      if (changes.temperature !== undefined) {
        journal?.add('ruling', `Temperature: ${changes.temperature ?? 'by the leg and weather'}`, {
          quiet: true,
        });
      }
    },
  ),

  setHighAlert: command(
    { who: z.array(id), on: z.boolean() },
    'High alert',
    ({ campaign, journal }, { who, on }) => {
      const beings = who.map((one) => mustLive(beingOf(campaign, one)));
      for (const being of beings)
        being.highAlertUntil = on ? campaign.clock + campaign.rules.highAlertMinutes * MINUTE : null;
      journal?.add('check', `${on ? 'On' : 'Off'} high alert: ${someNames(beings)}`, {
        about: beings,
        secret: true,
      });
    },
  ),

  /** The hider has taken a real risk, or come out. */
  stopHiding: command({ who: z.array(id) }, 'Stop hiding', ({ campaign, journal }, { who }) => {
    const beings = who.map((one) => beingOf(campaign, one));
    for (const being of beings) being.hiding = null;
    journal?.add('check', `No longer hiding: ${someNames(beings)}`, { about: beings, secret: true });
  }),

  /** Sets a new trap, or changes the design of the one with this id. */
  putTrap: command({ id, design: trapDesignSchema }, 'Set a trap', (play, { id, design }) => {
    const trap = byId(play.campaign.scene.traps, id);
    if (!trap) return placeTrap(play, design, id);
    Object.assign(trap, design);
    play.journal?.add('trap', `The GM changes a trap: ${trap.name}`, {
      aside: `stealth ${stealthScore(trap)}`,
      secret: true,
      quiet: true,
    });
  }),

  removeTrap: command({ id }, 'Remove a trap', ({ campaign, journal }, { id }) => {
    journal?.add('trap', `The GM removes a trap: ${trapOf(campaign, id).name}`, {
      secret: true,
      quiet: true,
    });
    removeWhere(campaign.scene.traps, (trap) => trap.id === id);
  }),

  /** `by` names magic that found it without a roll, such as truesight. */
  revealTrap: command({ id, by: name.optional() }, 'Reveal a trap', ({ campaign, journal }, { id, by }) => {
    const trap = trapOf(campaign, id);
    trap.revealed = true;
    journal?.add('trap', `The party finds a trap${by ? ` by ${by}` : ''}: ${trap.name}`);
  }),

  setTrapState: command(
    { id, state: z.enum(['armed', 'disarmed']) },
    'Change a trap',
    ({ campaign, journal }, input) => {
      const trap = trapOf(campaign, input.id);
      trap.state = input.state;
      journal?.add('trap', `${trap.name} is ${input.state}, by the GM's ruling`, { secret: true });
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
      const about = victimIds.map((one) => mustLive(beingOf(campaign, one)));
      trap.state = 'sprung';
      // No reroll of the fumble that sprang it could take the harm back.
      if (campaign.scene.lastCheck?.purpose.kind === 'disarm') campaign.scene.lastCheck = null;
      trap.revealed = true;
      journal?.add(
        'trap',
        `A trap is sprung${about.length > 0 ? ` on ${namesOf(about)}` : ''}: ${trap.name}`,
        { about },
      );
      if (about.length === 0 || (trap.damage === '' && trap.poisonId === null)) return;
      const roll = trap.damage === '' ? undefined : rollAmount(play, trap.damage, input.total);
      if (roll) journal?.add('trap', `Damage of ${trap.name}, for the GM to approve`, { roll, secret: true });
      const damage = Math.max(0, roll?.total ?? 0);
      ask(play, { kind: 'trapDamage', trapId: trap.id, victimIds, damage }, 'first');
    },
  ),
};
