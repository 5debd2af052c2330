import { CloseOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { type ReactElement, type ReactNode, useId, useRef } from 'react';
import { Store, useStore } from '#lib/store';
import './corner.css';

/** The corner's panels take turns, so that none covers another. */
export const openCornerPanel = new Store<string | undefined>(undefined);

export function closeCorner(): void {
  openCornerPanel.set(undefined);
}

/** A link in a card calls this. The card stays open only on screens with room for it. */
export function leaveCorner(): void {
  if (!matchMedia('(min-width: 1280px)').matches) closeCorner();
}

interface Props {
  title: string;
  icon: ReactNode;
  count?: number;
  /** A single line to show in place of the card on a small screen. */
  line?: ReactNode;
  /** Whether the card has a fixed size, which its content fills. */
  filled?: boolean;
  /** The card's content, which is mounted only while the card is open. */
  children: ReactNode;
}

/** A button in the bottom right corner, and the card that it opens. */
export function CornerPanel({ title, icon, count, line, filled, children }: Props): ReactElement {
  const open = useStore(openCornerPanel) === title;
  const id = useId();
  const toggle = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    closeCorner();
    toggle.current?.focus();
  };

  return (
    <div
      onKeyDown={({ key, target, currentTarget }) => {
        // A dialog opened from the card is elsewhere in the page, and closes by itself.
        if (open && key === 'Escape' && currentTarget.contains(target as Node)) close();
      }}
    >
      <button
        ref={toggle}
        type="button"
        className="corner-button"
        aria-expanded={open}
        aria-controls={open ? id : undefined}
        onClick={() => openCornerPanel.set(open ? undefined : title)}
      >
        {icon}
        <span className="corner-label">{title}</span>
        {count !== undefined && <span className="corner-count figure">{count}</span>}
      </button>
      {open && (
        <section
          id={id}
          className="corner-card stack"
          data-line={Boolean(line)}
          data-filled={filled}
          aria-label={title}
        >
          <div className="corner-heading row spread">
            {line || <h2>{title}</h2>}
            <Button
              type="text"
              size="small"
              icon={<CloseOutlined aria-hidden />}
              aria-label={`Cerrar ${title}`}
              onClick={close}
            />
          </div>
          {!line && children}
        </section>
      )}
    </div>
  );
}
