import { useMutation } from '@tanstack/react-query';
import { Button, Modal } from 'antd';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { ApiError } from '#api/api-error';
import type { ImportCentersBody, ImportResultDto } from '#api/generated/api.schemas';
import { FileButton } from '#components/file-button';
import { FormError } from '#components/form-error';
import { useCloseDialog } from '#lib/close-dialog';
import { counted, formatNumber } from '#lib/numbers';
import { toastSuccess } from '#lib/toast';
import { useWorkInProgress } from '#lib/work-in-progress';
import { ImportChoice, ImportColumns, type Choice, type Mapping } from './import-columns';
import { ImportPreview } from './import-preview';
import './import.css';
import { PasteBox } from './paste-box';

interface Props<Result> {
  /** What one row and several rows are called: «centro», «centros». */
  nouns: [one: string, many: string];
  /** Explains what the file must hold. */
  children: ReactNode;
  /** Lets the user choose a value for the rows that lack one. `send` receives it. */
  fallback?: Choice;
  /** A format that is accepted besides CSV and XLSX. */
  alsoTakes?: string;
  /** Rows copied from a spreadsheet can be pasted, in place of a file. */
  pastes?: true;
  /** The real import also gets the dry run that was on screen. */
  send: (body: ImportCentersBody, fallback: string | undefined, shown?: Result) => Promise<Result>;
  /** Shows what else the import would do. */
  effects?: (preview: Result) => ReactNode;
  /** Runs after an import, in place of closing the dialog. */
  onImported?: (result: Result) => void;
  onClose?: () => void;
}

interface Attempt {
  file: File;
  mapping?: Mapping;
  sheet?: string;
  fallback?: string;
}

/** Every choice is tried out on the server, and only what was last shown can be imported. */
export function ImportDialog<Result extends ImportResultDto>(props: Props<Result>): ReactElement {
  const onClose = useCloseDialog(props.onClose);
  const { nouns, alsoTakes, onImported = onClose } = props;
  const [trial, setTrial] = useState<{ attempt: Attempt; preview: Result }>();
  const [fallback, setFallback] = useState<string>();
  const [skipErrors, setSkipErrors] = useState(false);
  const latest = useRef<Attempt>(undefined);
  useWorkInProgress();

  const send = (
    { file, mapping = {}, sheet, fallback }: Attempt,
    flags: object,
    shown?: Result,
  ): Promise<Result> =>
    props.send({ file, mapping: JSON.stringify(mapping), sheet, ...flags }, fallback, shown);
  const dryRun = useMutation<Result, ApiError, Attempt>({
    mutationFn: (attempt) => send(attempt, { dryRun: true }),
    meta: { keepsCache: true, ownErrors: true },
  });
  const rehearse = (attempt: Attempt): void =>
    dryRun.mutate(attempt, { onSuccess: (preview) => setTrial({ attempt, preview }) });
  const realRun = useMutation<Result, ApiError, Attempt>({
    mutationFn: (attempt) => send(attempt, { skipErrors }, trial?.preview),
    onError: (error, attempt) => {
      if (error.isStale) rehearse(attempt);
    },
    onSuccess: (result, attempt) => {
      // Someone changed the records since the dry run, and now a row fails.
      if (!result.applied) return setTrial({ attempt, preview: result });
      const { created, updated } = result;
      toastSuccess(
        'Importación terminada',
        `${counted(created, 'alta', 'altas')} y ${formatNumber(updated)} con cambios.`,
      );
      onImported(result);
    },
  });
  const tryOut = (attempt: Attempt): void => {
    if (attempt.file !== latest.current?.file) setTrial(undefined);
    latest.current = attempt;
    setSkipErrors(false);
    realRun.reset();
    rehearse(attempt);
  };

  const changes = trial ? trial.preview.created + trial.preview.updated : 0;
  const ready = changes > 0 && dryRun.isSuccess && (trial?.preview.errorCount === 0 || skipErrors);
  return (
    <Modal
      open
      title={`Importar ${nouns[1]}`}
      width={860}
      footer={null}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <div className="stack">
        {!trial && (
          <>
            <p>{props.children}</p>
            <p className="muted">
              Vale un CSV{alsoTakes ? `, un XLSX o un ${alsoTakes}` : ' o un XLSX'}. Antes de
              guardar nada verás qué va a cambiar.
            </p>
            {props.pastes && <PasteBox onFile={(file) => tryOut({ file, fallback })} />}
          </>
        )}
        <div className="row">
          <FileButton
            accept={`.csv,.tsv,.txt,.xlsx${alsoTakes ? `,.${alsoTakes.toLowerCase()}` : ''}`}
            loading={dryRun.isPending}
            onFile={(file) => tryOut({ file, fallback })}
          >
            {trial ? 'Elegir otro archivo' : 'Elegir archivo'}
          </FileButton>
          <span className="prose">{dryRun.variables?.file.name}</span>
        </div>
        {trial && trial.preview.sheets.length > 1 && (
          <ImportChoice
            label="Hoja"
            placeholder="Elige una"
            options={trial.preview.sheets.map((sheet) => ({ value: sheet, label: sheet }))}
            value={trial.preview.sheet ?? undefined}
            onChange={(sheet) => tryOut({ ...trial.attempt, sheet, mapping: {} })}
          />
        )}
        {props.fallback && (
          <ImportChoice
            {...props.fallback}
            value={fallback}
            onChange={(value) => {
              setFallback(value);
              if (latest.current) tryOut({ ...latest.current, fallback: value });
            }}
          />
        )}
        {trial && (
          <>
            {trial.preview.headers.length > 0 && (
              <ImportColumns
                key={trial.preview.headers.join()}
                preview={trial.preview}
                onRemap={(mapping) => tryOut({ ...trial.attempt, fallback, mapping })}
              />
            )}
            <ImportPreview
              preview={trial.preview}
              skipErrors={skipErrors}
              onSkipErrors={setSkipErrors}
            />
            {changes > 0 && props.effects?.(trial.preview)}
          </>
        )}
        <FormError error={dryRun.error ?? realRun.error} />
        <div className="dialog-buttons">
          <Button onClick={onClose}>Cancelar</Button>
          {trial && (
            <Button
              type="primary"
              disabled={!ready}
              loading={realRun.isPending}
              onClick={() => realRun.mutate(trial.attempt)}
            >
              {changes > 0 ? `Importar ${counted(changes, ...nouns)}` : 'No hay nada que importar'}
            </Button>
          )}
        </div>
      </div>
    </Modal>
  );
}
