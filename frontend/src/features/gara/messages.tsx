import { Button } from 'antd';
import { memo, type ReactElement, useLayoutEffect, useRef } from 'react';
import type { AssistantProfileDto, ChatMessageDto } from '#api/generated/api.schemas';
import { useSession } from '#lib/session';
import { useStore } from '#lib/store';
import type { Conversation } from './conversation';
import { ReplyText } from './reply-text';
import { STARTERS } from './starters';

interface Props {
  profile: AssistantProfileDto;
  conversation: Conversation;
  messages: ChatMessageDto[];
}

export function Messages({ profile, conversation, messages }: Props): ReactElement {
  const { role } = useSession();
  const { turn } = useStore(conversation.state);
  const log = useRef<HTMLDivElement>(null);
  const last = messages.at(-1);
  const unanswered = !turn && last && (last.role === 'user' || last.outcome === 'failed');
  const lastQuestion = messages.findLast((message) => message.role === 'user');

  // The last question goes to the top, so that a long reply is read from its start.
  const isAsking = turn !== undefined;
  const placed = useRef({ id: lastQuestion?.id, isAsking: false, top: 0 });
  useLayoutEffect(() => {
    const box = log.current;
    const question = [...(box?.querySelectorAll<HTMLElement>('.chat-question') ?? [])].pop();
    const before = placed.current;
    const isNew = before.id !== lastQuestion?.id || (isAsking && !before.isAsking);
    // Once the user has scrolled, the chat no longer scrolls by itself.
    const follows = box && question && (isNew || box.scrollTop === before.top);
    if (follows) box.scrollTop = question.offsetTop - 12;
    placed.current = { id: lastQuestion?.id, isAsking, top: follows ? box.scrollTop : -1 };
  }, [last?.id, lastQuestion?.id, isAsking, turn?.reply]);

  return (
    <div
      ref={log}
      className="chat-log"
      role="log"
      aria-label="Conversación"
      aria-busy={isAsking}
      tabIndex={0}
    >
      {messages.length === 0 && !turn && (
        <div className="stack tight">
          <p>
            Hola, soy {profile.name}. {profile.description}
          </p>
          {STARTERS[role ?? 'visitante'].map((question) => (
            <button
              key={question}
              type="button"
              className="chat-starter"
              onClick={() => void conversation.ask(question)}
            >
              {question}
            </button>
          ))}
        </div>
      )}
      {messages.map((message) => (
        <Message key={message.id} message={message} name={profile.name} />
      ))}
      {turn?.question && <Question text={turn.question} />}
      {turn && (
        <div className="chat-reply">
          {turn.reply ? (
            <ReplyText text={turn.reply} />
          ) : (
            <p className="muted">Buscando la respuesta…</p>
          )}
        </div>
      )}
      {unanswered && lastQuestion && (
        <div>
          <Button size="small" onClick={() => void conversation.ask(lastQuestion.content)}>
            Repetir la pregunta
          </Button>
        </div>
      )}
    </div>
  );
}

function Question({ text }: { text: string }): ReactElement {
  return (
    <p className="chat-question prose">
      <span className="visually-hidden">Tú: </span>
      {text}
    </p>
  );
}

/** Each piece of a streamed reply would otherwise parse the whole conversation again. */
const Message = memo(function Message({
  message,
  name,
}: {
  message: ChatMessageDto;
  name: string;
}) {
  const { role, content, citations, outcome, providerName } = message;
  if (role === 'user') return <Question text={content} />;
  const note = { answered: `Redactada por ${providerName}`, stopped: 'Respuesta detenida' };
  return (
    <div className="chat-reply" data-outcome={outcome}>
      <span className="visually-hidden">{name}: </span>
      {content && <ReplyText text={content} citations={citations} />}
      {(outcome === 'answered' || outcome === 'stopped') && (
        <p className="muted small">{note[outcome]}</p>
      )}
    </div>
  );
});
