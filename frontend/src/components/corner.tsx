import { CloseOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import { Store, useStore } from '#lib/store';
import './corner.css';

const WIDE = '(min-width: 1280px)';

/** The corner's panels take turns, so that none covers another. */
export const openCornerPanel = new Store<string | undefined>(undefined);

export function closeCorner(): void {
  openCornerPanel.set(undefined);
}

/** A link in a card calls this. The card stays open only where there is room for it. */
export function leaveCorner(): void {
  if (cornerIsBar.get()) closeCorner();
}

interface Props {
  title: string;
  icon: ReactNode;
  count?: number;
  /** A single line to show in place of the card where the page has no room for that. */
  line?: ReactNode;
  /** Whether the card has a fixed size, which its content fills. */
  filled?: boolean;
  /** The card's content, which is mounted only while the card is open. */
  children: ReactNode;
}

/** A page that has one of these is being filled in. */
const FORMS =
  'main :is(form:not([role=search]), textarea, .question, .scoring, .builder, .findings, .rich-input)';
/** These leave room for a card beside them on a wide screen, and no other form does. */
const WITH_ROOM = "main :is(.editor, .page[data-narrow='true'])";

/**
 * Where the corner has no room of its own, it is a bar along the foot of the screen, which the page
 * ends above. That is so on every small screen, and under a form that takes the whole width.
 */
export const cornerIsBar = new Store(false);

export function Corner({ children }: { children: ReactNode }): ReactElement {
  const corner = useRef<HTMLElement>(null);
  const isBar = useStore(cornerIsBar);
  useEffect(() => {
    const element = corner.current as HTMLElement;
    const measure = (): void => {
      const has = (selector: string): boolean => document.querySelector(selector) !== null;
      const bar = !matchMedia(WIDE).matches || (has(FORMS) && !has(WITH_ROOM));
      if (bar !== cornerIsBar.get()) cornerIsBar.set(bar);
      const card = element.querySelector<HTMLElement>(".corner-card[data-line='false']");
      const height = element.offsetHeight + (bar ? 0 : 12 + (card ? card.offsetHeight + 10 : 0));
      document.documentElement.style.setProperty('--corner-height', `${height}px`);
    };
    let frame = 0;
    const soon = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    };
    const changes = new MutationObserver(soon);
    changes.observe(element.parentElement as HTMLElement, { childList: true, subtree: true });
    const sizes = new ResizeObserver(soon);
    for (const one of [element, document.documentElement]) sizes.observe(one);
    measure();
    return () => {
      changes.disconnect();
      sizes.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);
  return (
    <aside ref={corner} className="corner" data-bar={isBar} aria-label="Ayudas">
      {children}
    </aside>
  );
}

/** A button in the bottom right corner, and the card that it opens. */
export function CornerPanel({ title, icon, count, line, filled, children }: Props): ReactElement {
  const open = useStore(openCornerPanel) === title;
  const id = useId();
  const toggle = useRef<HTMLButtonElement>(null);
  // A panel that goes while it is open, as the pending one does when it empties, leaves none open.
  useEffect(() => () => void (openCornerPanel.get() === title && closeCorner()), [title]);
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
