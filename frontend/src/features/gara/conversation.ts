// Kept outside React, so that closing the panel or changing page loses no text and stops no reply.
import { ApiError } from '#api/api-error';
import type { ChatEventDto, ChatMessageDto } from '#api/generated/api.schemas';
import { askGara, getGetAiStatusQueryKey, getListChatMessagesQueryKey } from '#api/generated/gara';
import type { StreamInit } from '#api/json-lines';
import { noticeFailure, queryClient } from '#lib/query-client';
import { Store } from '#lib/store';
import { dismissErrorToast, toastError } from '#lib/toast';

const SEND_FAILED = 'Error al enviar el mensaje';

interface State {
  draft: string;
  /** Why the draft was not sent. */
  error?: string;
  /** The question is here only until the server has stored it. */
  turn?: { question?: string; reply: string; stop: () => void };
}

export class Conversation {
  private static readonly all = new Map<string, Conversation>();
  readonly state = new Store<State>({ draft: '' });

  private constructor(readonly profileId: number) {}

  static of(userId: number, profileId: number): Conversation {
    const key = `${userId}/${profileId}`;
    const conversation = this.all.get(key) ?? new Conversation(profileId);
    this.all.set(key, conversation);
    return conversation;
  }

  type(draft: string): void {
    this.change({ draft, error: undefined });
  }

  /** With no argument, it sends the draft. */
  async ask(ready?: string): Promise<void> {
    const { draft, turn } = this.state.get();
    const message = (ready ?? draft).trim();
    if (message === '' || turn) return;

    dismissErrorToast();
    const request = new AbortController();
    const progress = {
      question: message as string | undefined,
      reply: '',
      stop: () => request.abort(),
    };
    let answered = false;
    const init: StreamInit<ChatEventDto> = {
      signal: request.signal,
      onLine: ({ stored, text = '' }) => {
        if (stored) this.append(stored);
        answered = stored?.role === 'assistant';
        Object.assign(progress, { question: undefined, reply: progress.reply + text });
        this.change({ turn: answered ? undefined : { ...progress } });
      },
    };
    this.change({ turn: { ...progress }, error: undefined, draft: ready ? draft : '' });
    const failure: unknown = await askGara(
      {
        profileId: this.profileId,
        message,
        page: location.pathname + location.search,
        stream: true,
      },
      init,
    ).then(
      () => undefined,
      (error: unknown) => error,
    );
    void queryClient.invalidateQueries({ queryKey: getGetAiStatusQueryKey() });
    if (answered) return;

    this.change({ turn: undefined });
    if (progress.question !== undefined) {
      const typedSince = this.state.get().draft;
      this.change({ draft: [message, typedSince].filter(Boolean).join('\n') });
    }
    if (!request.signal.aborted) this.report(failure);
    // The server is still storing this turn, so reloading the conversation now could miss it.
    else if (progress.question === undefined) this.append(stoppedAt(progress.reply));
  }

  private report(failure: unknown): void {
    noticeFailure(failure, 'action');
    const error = (failure instanceof ApiError && failure.serverText) || SEND_FAILED;
    this.change({ error });
    toastError(error);
    void queryClient.invalidateQueries({ queryKey: this.messagesKey() });
  }

  private append(message: ChatMessageDto): void {
    const queryKey = this.messagesKey();
    // A load that is under way may have missed it.
    if (queryClient.isFetching({ queryKey })) void queryClient.refetchQueries({ queryKey });
    queryClient.setQueryData<ChatMessageDto[]>(
      queryKey,
      (messages) => messages && [...messages.filter(({ id }) => id !== message.id), message],
    );
  }

  private messagesKey(): readonly unknown[] {
    return getListChatMessagesQueryKey({ profileId: this.profileId });
  }

  private change(changes: Partial<State>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }
}

function stoppedAt(content: string): ChatMessageDto {
  const now = new Date();
  return {
    ...{ content, id: -now.getTime(), createdAt: now.toISOString() },
    ...{ role: 'assistant', outcome: 'stopped', providerName: null, citations: [] },
  };
}
