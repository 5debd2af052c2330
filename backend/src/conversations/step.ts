import type { Step } from '#work/step';
import { ConversationsModule } from './conversations.module.js';
import { ConversationExpediente } from './expediente.js';
import { questionColumns } from './questions/columns.js';
import { CONVERSATION_WORK } from './work.js';

export const CONVERSATIONS: Step = {
  module: ConversationsModule,
  work: CONVERSATION_WORK,
  figures: [],
  stages: [],
  exports: { questions: questionColumns },
  expediente: ConversationExpediente,
  documents: [],
};
