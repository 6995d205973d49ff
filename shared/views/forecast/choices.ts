import { counted } from '../../core';
import type { Campaign, Transport } from '../../model';
import type { Command, SingleCommand } from '../../play';
import { blankAnimal, horsesLacking } from '../../rules/travel';

/** Something that the party might do before it goes on. */
export type Choice =
  | { kind: 'rest'; days: number }
  | { kind: 'food'; rations: number }
  | { kind: 'medicine'; doses: number }
  | { kind: 'ride' }
  | { kind: 'transport'; transport: Transport };

export function describeChoice(choice: Choice): string {
  switch (choice.kind) {
    case 'rest':
      return `Rest ${counted(choice.days, 'day')} first`;
    case 'food':
      return `Buy ${counted(choice.rations, 'ration')}`;
    case 'medicine':
      return `Buy ${counted(choice.doses, 'dose')} of medicine`;
    case 'ride':
      return 'Ride';
    case 'transport':
      return 'Take safe transport';
  }
}

function commandFor(campaign: Campaign, choice: Choice, newId: () => string): SingleCommand {
  const { supplies, journey } = campaign;
  switch (choice.kind) {
    case 'rest':
      return { type: 'stay', days: choice.days };
    case 'food':
      return { type: 'resupply', rations: choice.rations };
    case 'medicine':
      return { type: 'resupply', medicine: choice.doses };
    case 'ride': {
      const horses = Array.from({ length: horsesLacking(campaign) }, () => blankAnimal(newId(), 'horse'));
      return { type: 'setSupplies', changes: { animals: [...supplies.animals, ...horses] } };
    }
    case 'transport':
      return {
        type: 'setRoute',
        legs: journey.legs.map((leg, index) =>
          index < journey.leg || leg.transport ? leg : { ...leg, transport: choice.transport },
        ),
      };
  }
}

/** The one step that adopts a choice. Its forecast is of the campaign after this same step. */
export function adoption(campaign: Campaign, choice: Choice, newId: () => string): Command {
  return { type: 'batch', label: describeChoice(choice), commands: [commandFor(campaign, choice, newId)] };
}
