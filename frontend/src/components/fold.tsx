import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import './fold.css';

interface Props {
  title: string;
  /** Says what is inside, or what holds if nobody opens it. */
  hint?: ReactNode;
  /** For when something inside is in use. Only its first value counts. */
  startsOpen?: boolean;
  children: ReactNode;
}

/**
 * Keeps settings that few people need out of the way. They stay mounted, so a form still sends
 * them, and it opens by itself when one of them is at fault.
 */
export function Fold({ title, hint, startsOpen = false, children }: Props): ReactElement {
  const [open] = useState(startsOpen);
  const ref = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const fold = ref.current!;
    const showFault = (): void => {
      const faulty = fold.querySelector('[aria-invalid="true"]');
      if (!faulty || fold.open) return;
      fold.open = true;
      faulty.scrollIntoView({ block: 'center' });
    };
    showFault();
    const observer = new MutationObserver(showFault);
    observer.observe(fold, { subtree: true, attributeFilter: ['aria-invalid'] });
    return () => observer.disconnect();
  }, []);
  return (
    <details ref={ref} className="fold" open={open}>
      <summary>
        {title}
        {hint && <span className="fold-hint muted small">{hint}</span>}
      </summary>
      <div className="fold-body">{children}</div>
    </details>
  );
}
