import { CloudOutlined, CloudSyncOutlined, WarningOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { type ReactElement, type RefObject, useEffect, useRef, useState } from 'react';
import { Callout } from '#components/callout';
import { ClashDialog, type Described } from '#components/clash-dialog';
import type { SavedSheet } from '#forms/use-saved-sheet';
import type { Autosave } from './use-autosave';
import '#components/saving.css';

function ago(seconds: number): string {
  if (seconds < 5) return 'ahora';
  return seconds < 60
    ? `hace ${seconds - (seconds % 5)} s`
    : `hace ${Math.floor(seconds / 60)} min`;
}

/** Whether the element is scrolled away, or under the top bar. */
function useOutOfView(element: RefObject<HTMLElement | null>): boolean {
  const [out, setOut] = useState(false);
  useEffect(() => {
    if (!element.current || !('IntersectionObserver' in window)) return;
    const covered = document.querySelector('.top-bar')?.clientHeight ?? 0;
    const observer = new IntersectionObserver(
      (entries) => setOut((entries.at(-1)?.intersectionRatio ?? 1) < 0.9),
      { rootMargin: `-${covered}px 0px 0px`, threshold: 0.9 },
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return out;
}

/** Says whether all is saved. It is grey, since a saved draft must not look like a submitted one. */
export function SaveStatus<Doc>({ autosave }: { autosave: Autosave<Doc> }): ReactElement {
  const { unsaved, error, conflicts, savedAt } = autosave;
  const place = useRef<HTMLSpanElement>(null);
  // Until something is written it has no news, and would only cover the page's help link.
  const floating = useOutOfView(place) && (unsaved || Boolean(savedAt));
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const failing = unsaved && (error !== undefined || conflicts.length > 0);
  const failed = error?.status === 0 ? 'Sin guardar: no hay conexión' : 'Sin guardar';
  const saved = savedAt
    ? `Guardado ${ago(Math.floor((now - savedAt) / 1000))}`
    : 'Se guarda mientras escribes';
  const Icon = failing ? WarningOutlined : unsaved ? CloudSyncOutlined : CloudOutlined;
  return (
    <span ref={place} className="save-status-place">
      <span className="save-status" data-failing={failing} data-floating={floating}>
        <Icon aria-hidden />
        {failing ? failed : unsaved ? 'Guardando…' : saved}
      </span>
    </span>
  );
}

interface Props<Doc> {
  autosave: Autosave<Doc> & Partial<Pick<SavedSheet, 'lostUploads' | 'forgetLostUploads'>>;
  /** Gives a key's name, and words a value of it. */
  describe: (key: string, value: unknown) => Described;
}

/** Explains what is not being saved, and lets the user settle a clash with another window. */
export function SaveTrouble<Doc>({ autosave, describe }: Props<Doc>): ReactElement {
  const { conflicts, edits, saved, saver, lostUploads = [], forgetLostUploads } = autosave;
  const key = conflicts[0]?.key;
  return (
    <>
      {key && (
        <ClashDialog
          key={`${key} ${JSON.stringify(saved[key])}`}
          base={edits[key]?.base}
          mine={edits[key]?.value}
          theirs={saved[key]}
          describe={(_clash, _side, whole) => describe(key, whole)}
          fate={
            saver.keepsHistory
              ? 'Lo que descartes queda en «Textos anteriores».'
              : 'Lo que descartes no se conserva.'
          }
          onSettled={(decide) => saver.resolve(key, decide)}
        />
      )}
      <Failure autosave={autosave} describe={describe} />
      {lostUploads.length > 0 && (
        <Callout
          type="warning"
          title={`La página se cerró mientras se subía ${lostUploads.map((name) => `«${name}»`).join(', ')}.`}
        >
          <div className="row spread">
            No llegó a guardarse: vuelve a adjuntarlo.
            <Button onClick={forgetLostUploads}>Entendido</Button>
          </div>
        </Callout>
      )}
    </>
  );
}

function Failure<Doc>({ autosave, describe }: Props<Doc>): ReactElement | null {
  const { error, failure, unsaved, refusals, backedUp, values } = autosave;
  if (!error || !unsaved) return null;
  const kept = backedUp
    ? 'Tus últimos cambios siguen en este navegador.'
    : 'Este navegador no puede conservar tus últimos cambios: no cierres la página sin copiarlos.';
  if (failure) {
    const next = failure.isTransient ? 'Se guardarán solos en cuanto sea posible.' : '';
    return (
      <Callout type={failure.isTransient ? 'warning' : 'error'} title={failure.detail}>
        {kept} {next}
      </Callout>
    );
  }

  const refused = Object.entries(refusals).map(([key, refusal]) => ({
    ...refusal,
    ...describe(key, values[key]),
    key,
  }));
  const isClosed = error.status !== 400 && error.status !== 413;
  const description = (
    <div className="stack tight">
      <p>
        No se ha guardado {refused.map(({ label }) => `«${label}»`).join(', ')}.{' '}
        {refused.every(({ setAside }) => setAside)
          ? 'Lo que has escrito queda en «Textos anteriores».'
          : kept}
        {!isClosed && ' El resto se sigue guardando.'}
      </p>
      {isClosed &&
        refused.map(({ key, label, text, setAside }) =>
          setAside || !text ? null : (
            <Input.TextArea
              key={key}
              readOnly
              aria-label={`Sin guardar: ${label}`}
              value={text}
              autoSize={{ maxRows: 6 }}
            />
          ),
        )}
    </div>
  );
  return (
    <Callout type="error" title={error.detail}>
      {description}
    </Callout>
  );
}
