import type { ReactElement, ReactNode } from 'react';

interface Props<Part extends string> {
  label: string;
  parts: Record<Part, string>;
  part: Part;
  onPick: (part: Part) => void;
  /** The buttons, which stay in view however long the form is. */
  actions: ReactNode;
}

export function BuilderBar<Part extends string>({
  label,
  parts,
  part,
  onPick,
  actions,
}: Props<Part>): ReactElement {
  return (
    <div className="builder-bar row spread">
      <nav className="tabs" aria-label={label}>
        {(Object.keys(parts) as Part[]).map((key) => (
          <button key={key} type="button" aria-current={key === part} onClick={() => onPick(key)}>
            {parts[key]}
          </button>
        ))}
      </nav>
      <div className="row">{actions}</div>
    </div>
  );
}
