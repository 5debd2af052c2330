import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Button, Modal } from 'antd';
import { type ReactElement, useState } from 'react';
import { ApiError } from '#api/api-error';
import type { PasteDto, PastedRowDto, PastedRowsDto } from '#api/generated/api.schemas';
import { previewPastedRows } from '#api/generated/proyectos';
import { FormError } from '#components/form-error';
import { PasteArea } from '#components/import/paste-box';
import { counted } from '#lib/numbers';
import { type Paste, PastePreview, UNDECIDED } from './paste-preview';

export type PastedValues = PastedRowDto['values'];

/** A list that takes pasted rows. */
export interface PasteTarget extends Pick<PasteDto, 'list' | 'columns' | 'roles'> {
  /** How many more rows it has room for. */
  room: number;
  /** What the chosen rows come to, such as their total. */
  summary?: (rows: PastedValues[]) => string;
  add: (rows: PastedValues[]) => void;
}

interface Props {
  target: PasteTarget;
  /** Empty if the user has yet to paste. */
  pasted: string;
  onClose: () => void;
}

/** Shows how the server reads the pasted rows, and adds them once no chosen one has an error. */
export function PasteDialog({ target, pasted, onClose }: Props): ReactElement {
  const { list, columns, roles, room, summary, add } = target;
  const [paste, setPaste] = useState<Paste>({ text: pasted });
  const [flipped, setFlipped] = useState<number[]>([]);
  const { data, error, isFetching, refetch } = useQuery<PastedRowsDto, ApiError>({
    queryKey: ['pasted-rows', list, paste],
    queryFn: () => previewPastedRows({ list, columns, roles, ...paste }),
    enabled: paste.text !== '',
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const isChosen = (row: PastedRowDto, index: number): boolean =>
    row.isTotal === flipped.includes(index);
  const chosen = data?.rows.filter(isChosen) ?? [];
  const values = chosen.map((row) => row.values);
  const faulty = chosen.filter(({ errors }) => errors.some(Boolean)).length;
  // On a phone its cell may be out of sight.
  const firstError = chosen.flatMap(({ errors }) => errors).find(Boolean);
  const obstacle =
    (data && !data.mapping.some(Boolean) && 'Elige sobre cada columna a dónde va.') ||
    (data?.mapping.includes(UNDECIDED) &&
      `No se sabe qué son las cifras de la columna ${data.mapping.indexOf(UNDECIDED) + 1}. Elige sobre ella a dónde van, o «No se usa».`) ||
    (faulty > 0 &&
      `Hay ${counted(faulty, 'fila', 'filas')} con errores: corrige o desmarca cada una. ${firstError}`) ||
    (chosen.length > room &&
      `Solo ${room === 1 ? 'cabe' : 'caben'} ${counted(room, 'fila', 'filas')} más. Desmarca las que sobran.`);
  const change = (next: Paste): void => {
    if (next.hasHeader !== Boolean(data?.header.length)) setFlipped([]);
    setPaste(next);
  };

  return (
    <Modal
      open
      title="Pegar filas de una hoja de cálculo"
      width={data ? 1000 : 520}
      footer={null}
      mask={{ closable: false }}
      onCancel={onClose}
    >
      <div className="stack pasted-rows">
        {!data && <PasteArea onText={(text) => setPaste({ text })} />}
        <FormError error={error} />
        {error?.isTransient && (
          <div>
            <Button onClick={() => void refetch()}>Reintentar</Button>
          </div>
        )}
        {data && (
          <PastePreview
            read={data}
            isChosen={isChosen}
            onFlip={(index) =>
              setFlipped(
                flipped.includes(index)
                  ? flipped.filter((one) => one !== index)
                  : [...flipped, index],
              )
            }
            onChange={change}
          />
        )}
        <p role="status" className={obstacle ? 'field-error' : undefined}>
          {obstacle || (data && summary?.(values))}
        </p>
        <div className="dialog-buttons">
          <Button onClick={onClose}>Cancelar</Button>
          <Button
            type="primary"
            loading={isFetching}
            disabled={chosen.length === 0 || Boolean(obstacle)}
            onClick={() => {
              add(values);
              onClose();
            }}
          >
            {data ? `Añadir ${counted(chosen.length, 'fila', 'filas')}` : 'Añadir'}
          </Button>
        </div>
      </div>
    </Modal>
  );
}
