import { BorderOutlined, SendOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { LIMITS } from 'backend/src/platform/limits';
import { type KeyboardEvent, type ReactElement, useId } from 'react';
import { formatNumber } from '#lib/numbers';
import { useStore } from '#lib/store';
import { characterCount } from '#lib/text';
import type { Conversation } from './conversation';

export function Composer({
  conversation,
  autoFocus,
}: {
  conversation: Conversation;
  autoFocus?: boolean;
}): ReactElement {
  const { draft, error, turn } = useStore(conversation.state);
  const noteId = useId();
  const count = characterCount(draft.trim());
  const counter =
    count > LIMITS.chatCharacters * 0.9 &&
    `${formatNumber(count)} de ${formatNumber(LIMITS.chatCharacters)} caracteres`;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void conversation.ask();
  };
  return (
    <div className="stack tight">
      <div className="chat-composer">
        <Input.TextArea
          aria-label="Tu pregunta"
          aria-describedby={noteId}
          placeholder="Escribe tu pregunta"
          autoFocus={autoFocus}
          autoSize={{ maxRows: 4 }}
          status={error || count > LIMITS.chatCharacters ? 'error' : undefined}
          value={draft}
          onChange={({ target }) => conversation.type(target.value)}
          onKeyDown={onKeyDown}
        />
        {turn ? (
          <Button icon={<BorderOutlined aria-hidden />} onClick={turn.stop}>
            Detener
          </Button>
        ) : (
          <Button
            type="primary"
            icon={<SendOutlined aria-hidden />}
            aria-label="Enviar"
            disabled={count === 0}
            onClick={() => void conversation.ask()}
          />
        )}
      </div>
      {(error || counter) && (
        <p id={noteId} className={error ? 'field-error' : 'muted small'}>
          {error || counter}
        </p>
      )}
    </div>
  );
}
