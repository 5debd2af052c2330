import { MessageOutlined } from '@ant-design/icons';
import { lazy, type ReactElement, Suspense } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { closeCorner, CornerPanel } from '../../components/corner';
import { PageSkeleton } from '../../components/loaded';
import { useSession } from '../../lib/session';

const Chat = lazy(() => import('./chat'));

export function GaraWidget(): ReactElement | null {
  const { role } = useSession();
  const onChatPage = useMatch('/chat');
  if (!role || role === 'visitante') return null;
  const toPage = !onChatPage && (
    <Link className="in-text" to="/chat" onClick={closeCorner}>
      Abrir en grande
    </Link>
  );
  return (
    <CornerPanel title="Gara" icon={<MessageOutlined aria-hidden />} filled>
      <Suspense fallback={<PageSkeleton />}>
        <Chat autoFocus extra={toPage} />
      </Suspense>
    </CornerPanel>
  );
}
