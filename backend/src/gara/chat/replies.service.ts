import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { AiClient, safeToKeep } from '#gara/providers/ai-client';
import { AiFailure, explain } from '#gara/providers/ai-failure';
import type { AiAnswer, AiRequest } from '#gara/providers/ai-request';
import { Allowance, ALLOWANCE_SPENT } from '#gara/providers/allowance.service';
import type { Connection } from '#gara/providers/catalog';
import { Connections } from '#gara/providers/connections.service';
import { NO_KEY } from '#gara/providers/provider-status.service';
import { GaraSearch } from '#gara/search/gara-search.service';
import { GaraTools, hasOwnFile } from '#gara/tools/gara-tools.service';
import type { AssistantProfile } from '#model/gara/assistant-profile.entity';
import type { ChatMessage } from '#model/gara/chat-message.entity';
import type { Actor } from '#platform/access/actor';
import { TasksService } from '#procedure/tasks.service';
import { SettingsService } from '#settings/settings.service';
import { Conversations, type Reply } from './conversations.service.js';
import { DraftGaps } from './draft-gaps.service.js';
import { FactCheck, UNSOURCED_NOTE } from './fact-check.js';
import { ownDeadlines } from './own-deadlines.js';
import { chatPrompt } from './prompt.js';
import { literal, searchResults } from './search-reply.js';
import { Sources } from './sources.js';
import { type Whereabouts, whereaboutsOf } from './whereabouts.js';

const PASSAGES_SHOWN = 3;
const PASSAGES_SENT = 6;
const MAX_TOKENS = 1500;
const TOO_LONG = '*La respuesta ha llegado a su longitud máxima. Pídeme que continúe.*';

export type Listener = Pick<AiRequest, 'signal' | 'onText'>;

interface Asked {
  profile: AssistantProfile;
  question: ChatMessage;
  page: string | undefined;
}

type Turn = Omit<Asked, 'page'> & { place: Whereabouts };

/** Makes the reply to a question. Whatever a provider does, there is one. */
@Injectable()
export class Replies {
  constructor(
    private readonly db: EntityManager,
    private readonly conversations: Conversations,
    private readonly connections: Connections,
    private readonly allowance: Allowance,
    private readonly client: AiClient,
    private readonly search: GaraSearch,
    private readonly tools: GaraTools,
    private readonly gaps: DraftGaps,
    private readonly tasks: TasksService,
    private readonly settings: SettingsService,
  ) {}

  async to(actor: Actor, { page, ...asked }: Asked, listener: Listener): Promise<Reply> {
    const turn = { ...asked, place: await whereaboutsOf(this.db, actor, page) };
    const connection = await this.connections.chosen(actor);
    if (connection && (await this.allowance.spend(actor, connection)))
      return this.fromModel(actor, turn, connection, listener);
    const cause = connection
      ? ALLOWANCE_SPENT
      : `**${NO_KEY}.** No puedo redactar una respuesta, pero sí buscar.`;
    const content = await this.searched(actor, turn, cause);
    return { content, outcome: 'searched', provider: null, citations: [] };
  }

  private async fromModel(
    actor: Actor,
    turn: Turn,
    connection: Connection,
    { signal, onText }: Listener,
  ): Promise<Reply> {
    const { profile, question, place } = turn;
    const sources = new Sources();
    const passages = sources.add(
      await this.search.find(actor, question.content, PASSAGES_SENT, place.convocatoriaId),
    );
    const system = chatPrompt(actor, profile, this.settings.current, place, passages);
    const facts = new FactCheck(question.content);
    facts.trust(system);
    const reply = (outcome: Reply['outcome'], text: string, ...notes: string[]): Reply => {
      const checked = facts.checked(text);
      const parts = [checked, checked === text ? '' : UNSOURCED_NOTE, ...notes];
      return {
        ...{ outcome, provider: connection.provider, citations: sources.citedIn(text) },
        content: parts.filter(Boolean).join('\n\n'),
      };
    };
    let [begun, shown] = ['', ''];
    const show = (text: string): void => {
      if (text.length <= shown.length || !text.startsWith(shown)) return;
      onText?.(text.slice(shown.length));
      shown = text;
    };
    const request: AiRequest = {
      system,
      messages: [
        ...(await this.conversations.recalled(question)),
        { role: 'user', content: question.content },
      ],
      tools: this.tools.for(actor, sources),
      onToolResult: (result) => facts.trust(result),
      maxTokens: MAX_TOKENS,
      signal,
      onText: (text) => {
        begun += text;
        if (onText) show(facts.settledPart(begun));
      },
    };
    try {
      const { text, ending } = await this.client.ask(connection, request, unlessEmpty);
      if (ending === 'stopped') return reply('stopped', text);
      show(facts.checked(begun));
      return reply('answered', text, ending === 'length' ? TOO_LONG : '');
    } catch (error) {
      if (!(error instanceof AiFailure)) throw error;
      await this.allowance.refund(actor, connection, error);
      const cause = `**${literal(explain(error, connection))}**`;
      const kept = error.kind === 'blocked' ? '' : safeToKeep(begun, connection);
      return reply('failed', kept, await this.searched(actor, turn, cause));
    }
  }

  /** `cause` says why no model answers. The asker's own deadline, if that is the question, comes even before it. */
  private async searched(actor: Actor, { question, place }: Turn, cause: string): Promise<string> {
    const { zone } = this.settings.current;
    const tasks = hasOwnFile(actor) ? await this.tasks.tasksOf(actor) : [];
    const own = hasOwnFile(actor) && ownDeadlines(question.content, tasks, zone);
    const gaps = hasOwnFile(actor) ? await this.gaps.ifAskedIn(actor, question.content) : [];
    const results = searchResults(
      await this.search.find(actor, question.content, PASSAGES_SHOWN, place.convocatoriaId),
      own ? [] : tasks,
      zone,
    );
    return [own, cause, ...gaps, results].filter(Boolean).join('\n\n');
  }
}

function unlessEmpty(answer: AiAnswer): AiAnswer {
  if (answer.text === '' && answer.ending !== 'stopped') throw new AiFailure('unusable');
  return answer;
}
