import { ArrowUpOutlined, DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, type ButtonProps } from 'antd';
import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import type { ControlProps } from '#forms/question';

interface CardProps {
  /** What the card is called, such as «Fila 2». */
  name: string;
  errors?: string[];
  takesFocus: boolean;
  onRemove: () => void;
  onMoveUp?: () => void;
  children: ReactNode;
}

/** One entry of a list that the user adds to. */
export function ItemCard({
  name,
  errors = [],
  takesFocus,
  onRemove,
  onMoveUp,
  children,
}: CardProps): ReactElement {
  const errorsId = useId();
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus)
      body.current?.querySelector<HTMLElement>('input:not([hidden]), textarea, button')?.focus();
  }, [takesFocus]);

  return (
    <div className="item-card" role="group" aria-label={name} aria-describedby={errorsId}>
      <div className="row spread">
        <strong className="muted small">{name}</strong>
        <span>
          {onMoveUp && (
            <Button
              type="text"
              size="small"
              icon={<ArrowUpOutlined aria-hidden />}
              aria-label={`Subir ${name.toLowerCase()}`}
              onClick={onMoveUp}
            />
          )}
          <Button
            type="text"
            size="small"
            icon={<DeleteOutlined aria-hidden />}
            aria-label={`Quitar ${name.toLowerCase()}`}
            onClick={onRemove}
          />
        </span>
      </div>
      <div className="item-cells" ref={body}>
        {children}
      </div>
      <div id={errorsId} className="field-error" aria-live="polite">
        {errors.map((error) => (
          <p key={error}>{error}</p>
        ))}
      </div>
    </div>
  );
}

interface CellProps {
  label: string;
  help?: string;
  error?: string;
  optional?: boolean;
  /** Whether the cell takes a whole line. */
  wide?: boolean;
  children: (control: ControlProps) => ReactNode;
}

export function ItemCell({
  label,
  help,
  error,
  optional,
  wide,
  children,
}: CellProps): ReactElement {
  const id = useId();
  return (
    <div data-wide={wide}>
      <label id={`${id}-label`} htmlFor={id}>
        {label} {optional && <span className="muted">(opcional)</span>}
      </label>
      {children({
        id,
        'aria-labelledby': `${id}-label`,
        'aria-describedby': `${id}-help ${id}-error`,
        'aria-invalid': error !== undefined,
      })}
      <p id={`${id}-help`} className="muted small">
        {help}
      </p>
      <p id={`${id}-error`} className="field-error" aria-live="polite">
        {error}
      </p>
    </div>
  );
}

export function AddButton(props: ButtonProps): ReactElement {
  return <Button icon={<PlusOutlined aria-hidden />} {...props} />;
}
