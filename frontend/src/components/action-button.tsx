import { Button, type ButtonProps } from 'antd';
import { useId, type ReactElement } from 'react';
import { useHref, useLinkClickHandler } from 'react-router-dom';
import type { ActionDto } from '#api/generated/api.schemas';

type LinkProps = ButtonProps & { to: string };

/** A real link that looks like a button. */
export function LinkButton({ to, ...button }: LinkProps): ReactElement {
  const onClick = useLinkClickHandler<HTMLElement>(to);
  return <Button {...button} href={useHref(to)} onClick={onClick} />;
}

/** A link that repeats down a list. A screen reader also hears which entry it is `about`. */
export function EntryLink({
  label,
  about,
  ...link
}: LinkProps & { label: string; about: string }): ReactElement {
  return (
    <LinkButton {...link} aria-label={`${label}: ${about}`}>
      {label}
    </LinkButton>
  );
}

/** Pass this as the `action` of a button that the server has no say over. */
export const ALLOWED: ActionDto = { allowed: true, reason: null };

export type ActionButtonProps = ButtonProps & { action: ActionDto | undefined; to?: string };

/** Draws what the server allows: nothing, a button, or a disabled one with the reason beside it. */
export function ActionButton({ action, to, ...button }: ActionButtonProps): ReactElement | null {
  const reasonId = useId();
  if (!action) return null;
  if (action.allowed) return to ? <LinkButton to={to} {...button} /> : <Button {...button} />;
  return (
    <span className="action">
      <Button {...button} disabled aria-describedby={reasonId} />
      <span id={reasonId} className="muted small">
        {action.reason}
      </span>
    </span>
  );
}
