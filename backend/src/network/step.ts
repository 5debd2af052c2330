import type { Step } from '#work/step';
import { cardColumns } from './bank/columns.js';
import { BankExpediente } from './expediente.js';
import { NetworkModule } from './network.module.js';
import { NETWORK_WORK } from './work.js';

export const NETWORK: Step = {
  module: NetworkModule,
  work: NETWORK_WORK,
  figures: [],
  stages: [],
  exports: { cards: cardColumns },
  expediente: BankExpediente,
  documents: [],
};
