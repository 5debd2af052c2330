import { CloudOutlined, CloudSyncOutlined, WarningOutlined } from '@ant-design/icons';
import { Alert, Button, Modal } from 'antd';
import { useEffect, useState, type ReactElement } from 'react';
import type { Side } from '../lib/autosave/merge';
import type { Autosave } from '../lib/autosave/use-autosave';

function ago(seconds: number): string {
  if (seconds < 5) return 'ahora';
  return seconds < 60
    ? `hace ${seconds - (seconds % 5)} s`
    : `hace ${Math.floor(seconds / 60)} min`;
}

/** Grey on purpose: a saved draft must not look like a submitted one. */
export function SaveStatus<Doc>({ autosave }: { autosave: Autosave<Doc> }): ReactElement {
  const { unsaved, error, savedAt } = autosave;
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const failing = unsaved && error !== undefined;
  const saved = savedAt
    ? `Guardado ${ago(Math.floor((now - savedAt) / 1000))}`
    : 'Se guarda mientras escribes';
  const Icon = failing ? WarningOutlined : unsaved ? CloudSyncOutlined : CloudOutlined;
  return (
    <span className="save-status" data-failing={failing}>
      <Icon aria-hidden />
      {failing ? 'Sin guardar' : unsaved ? 'Guardando…' : saved}
    </span>
  );
}

interface Props<Doc> {
  autosave: Autosave<Doc>;
  /** A key's name, and a value of it as text. */
  describe: (key: string, value: unknown) => { label: string; text: string };
}

/** In a long list or text, the lines that the other version lacks stand out. */
function Version({ text, other }: { text: string; other: string }): ReactElement {
  const lines = (text || 'Vacío').split(/(?<=\n)/);
  const shared = new Set(other.split('\n').map((line) => line.trimEnd()));
  return (
    <p className="prose">
      {lines.map((line, index) =>
        lines.length > 1 && !shared.has(line.trimEnd()) ? <mark key={index}>{line}</mark> : line,
      )}
    </p>
  );
}

/** Explains a save that is failing, and lets the user settle a clash with another window. */
export function SaveTrouble<Doc>({ autosave, describe }: Props<Doc>): ReactElement | null {
  const { error, unsaved, conflicts, saver } = autosave;
  const [conflict] = conflicts;
  if (conflict) {
    const sides = [
      { keep: 'mine', heading: 'Lo que has escrito aquí', button: 'Quedarme con lo mío' },
      { keep: 'theirs', heading: 'Lo que está guardado', button: 'Usar lo guardado' },
    ] as const;
    const textOf = (side: Side): string => describe(conflict.key, conflict[side]).text;
    return (
      <Modal
        open
        closable={false}
        footer={null}
        width={760}
        title={`Otra persona u otra ventana ha cambiado «${describe(conflict.key, null).label}»`}
      >
        {/* It takes the focus first, so that someone still typing does not press a button. */}
        <p tabIndex={0} style={{ marginBottom: 12, outline: 'none' }}>
          Elige con qué versión te quedas. La otra se descarta.
        </p>
        <div className="side-by-side">
          {sides.map(({ keep, heading, button }) => (
            <div key={keep} className="quote stack">
              <strong>{heading}</strong>
              <Version text={textOf(keep)} other={textOf(keep === 'mine' ? 'theirs' : 'mine')} />
              <Button onClick={() => saver.resolve(conflict.key, keep)}>{button}</Button>
            </div>
          ))}
        </div>
      </Modal>
    );
  }
  if (!error || !unsaved) return null;
  const next = error.isTransient ? 'Se guardarán solos en cuanto sea posible.' : '';
  return (
    <Alert
      type={error.isTransient ? 'warning' : 'error'}
      showIcon
      title={error.detail}
      description={`Tus últimos cambios siguen en este navegador. ${next}`}
    />
  );
}
