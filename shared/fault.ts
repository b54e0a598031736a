/** A refusal that a player may meet. `code` names its message under `faults` in the catalogue. */
export interface FaultData {
  code: string;
  values: Record<string, string | number>;
}

export class Fault extends Error implements FaultData {
  constructor(
    readonly code: string,
    readonly values: FaultData['values'] = {},
  ) {
    super(code);
  }
}
