/** Why a command was not carried out. The campaign is then as it was. */
export interface Refusal {
  /** `fault` is Waybook's own: the rules made a campaign that cannot be. The others answer what was asked. */
  code: 'invalid' | 'missing' | 'waiting' | 'notAllowed' | 'fault';
  message: string;
  /** The path of the offending part of the command, such as `changes.name`. */
  field?: string;
}

/** Carries a refusal out of the rules, so that the half-changed draft is thrown away. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export function refuse(message: string, code: Refusal['code'] = 'notAllowed'): never {
  throw new Refused({ code, message });
}
