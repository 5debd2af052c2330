import { Button, Modal } from 'antd';
import { useState, type ReactElement } from 'react';
import type { ImportResultDto } from '../../api/generated/api.schemas';
import { useImportCenters } from '../../api/generated/master-records';
import { FileButton } from '../../components/file-button';
import { FormError } from '../../components/form-error';
import { counted } from '../../lib/numbers';
import { toastSuccess } from '../../lib/toast';
import { ImportPreview, type Mapping } from './import-preview';

interface Trial {
  file: File;
  mapping: string;
  preview: ImportResultDto;
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [trial, setTrial] = useState<Trial>();
  const [skipErrors, setSkipErrors] = useState(false);
  const dryRun = useImportCenters({ mutation: { meta: { keepsCache: true } } });
  const realRun = useImportCenters({
    mutation: {
      onSuccess: ({ created, updated }) => {
        toastSuccess(
          'Centros importados',
          `${counted(created, 'nuevo', 'nuevos')} y ${updated} con cambios.`,
        );
        onClose();
      },
    },
  });
  const tryOut = (file: File, chosen: Mapping): void => {
    const mapping = JSON.stringify(chosen);
    if (file !== trial?.file) setTrial(undefined);
    setSkipErrors(false);
    dryRun.mutate(
      { data: { file, mapping, dryRun: true } },
      { onSuccess: (preview) => setTrial({ file, mapping, preview }) },
    );
  };
  const changes = trial ? trial.preview.created + trial.preview.updated : 0;
  const ready = changes > 0 && !dryRun.isPending && (trial?.preview.errorCount === 0 || skipErrors);

  return (
    <Modal
      open
      title="Importar centros"
      width={820}
      footer={null}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <div className="stack">
        {!trial && (
          <p>
            Elige un CSV con una fila por centro, con su código y su nombre. Antes de guardar nada
            verás qué va a cambiar.
          </p>
        )}
        <div className="row">
          <FileButton
            accept=".csv,.tsv,.txt"
            loading={dryRun.isPending}
            onFile={(file) => tryOut(file, {})}
          >
            {trial ? 'Elegir otro archivo' : 'Elegir archivo'}
          </FileButton>
          <span className="prose">{trial?.file.name}</span>
        </div>
        {trial && (
          <ImportPreview
            preview={trial.preview}
            skipErrors={skipErrors}
            onSkipErrors={setSkipErrors}
            onRemap={(mapping) => tryOut(trial.file, mapping)}
          />
        )}
        <FormError error={dryRun.error ?? realRun.error} />
        <div className="dialog-buttons">
          <Button onClick={onClose}>Cancelar</Button>
          {trial && (
            <Button
              type="primary"
              disabled={!ready}
              loading={realRun.isPending}
              onClick={() =>
                realRun.mutate({ data: { file: trial.file, mapping: trial.mapping, skipErrors } })
              }
            >
              {changes > 0
                ? `Importar ${counted(changes, 'centro', 'centros')}`
                : 'No hay nada que importar'}
            </Button>
          )}
        </div>
      </div>
    </Modal>
  );
}
