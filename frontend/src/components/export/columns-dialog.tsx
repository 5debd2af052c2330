import { DownloadOutlined } from '@ant-design/icons';
import { Button, Checkbox, Modal } from 'antd';
import type { ReactElement } from 'react';
import type {
  ColumnGroupDto,
  ListExportColumnsParams,
  TableFormat,
} from '#api/generated/api.schemas';
import { useListExportColumns } from '#api/generated/exports';
import { counted } from '#lib/numbers';
import { FRESH } from '#lib/query-client';
import { Loaded } from '#components/loaded';
import { FORMATS } from './formats';

interface Props {
  params: ListExportColumnsParams;
  /** The chosen columns, or undefined while the user keeps the usual ones. */
  chosen: string[] | undefined;
  onChange: (keys: string[]) => void;
  url: (format: TableFormat, columns: string) => string;
  onClose: () => void;
}

const keysOf = ({ columns }: ColumnGroupDto): string[] => columns.map(({ key }) => key);

/** A whole group goes by its own key, which keeps the address short. */
function asParameter(groups: ColumnGroupDto[], ticked: string[]): string {
  return groups
    .flatMap((group) => {
      const own = keysOf(group).filter((key) => ticked.includes(key));
      return group.key && own.length === group.columns.length ? group.key : own;
    })
    .join();
}

export function ColumnsDialog({ params, chosen, onChange, url, onClose }: Props): ReactElement {
  const query = useListExportColumns(params, FRESH);
  return (
    <Modal open title="Elige las columnas" width={720} footer={null} onCancel={onClose}>
      <Loaded query={query}>
        {(groups) => {
          const offered = groups.flatMap(keysOf);
          const ticked = (chosen ?? groups.filter(({ key }) => !key).flatMap(keysOf)).filter(
            (key) => offered.includes(key),
          );
          const tick = (keys: string[], on: boolean): void =>
            onChange([...ticked.filter((key) => !keys.includes(key)), ...(on ? keys : [])]);
          return (
            <div className="stack">
              <p className="muted">
                Se exportan todas las filas que cumplen los filtros, no solo las de esta página.
                {params.list === 'proyectos' &&
                  !params.convocatoriaId &&
                  ' Filtra por una convocatoria para añadir las respuestas de su formulario.'}
              </p>
              {groups.map((group) => (
                <Group key={group.key} group={group} ticked={ticked} onTick={tick} />
              ))}
              <div className="row export-buttons">
                <span role="status" className="muted">
                  {ticked.length > 0
                    ? counted(ticked.length, 'columna', 'columnas')
                    : 'Marca al menos una columna.'}
                </span>
                {FORMATS.map(({ format, label }, index) => (
                  <Button
                    key={format}
                    type={index === 0 ? 'primary' : 'default'}
                    icon={<DownloadOutlined aria-hidden />}
                    disabled={ticked.length === 0}
                    {...(ticked.length > 0 && {
                      href: url(format, asParameter(groups, ticked)),
                      download: true,
                    })}
                  >
                    Descargar {label}
                  </Button>
                ))}
              </div>
            </div>
          );
        }}
      </Loaded>
    </Modal>
  );
}

function Group({
  group,
  ticked,
  onTick,
}: {
  group: ColumnGroupDto;
  ticked: string[];
  onTick: (keys: string[], on: boolean) => void;
}): ReactElement {
  const keys = keysOf(group);
  const count = keys.filter((key) => ticked.includes(key)).length;
  return (
    <div role="group" aria-label={group.title} className="stack tight">
      <Checkbox
        checked={count === keys.length}
        indeterminate={count > 0 && count < keys.length}
        onChange={({ target }) => onTick(keys, target.checked)}
      >
        <strong>{group.title}</strong>
      </Checkbox>
      <div className="column-choices">
        {group.hint && <p className="muted small">{group.hint}</p>}
        {group.columns.map(({ key, header }) => (
          <Checkbox
            key={key}
            checked={ticked.includes(key)}
            onChange={({ target }) => onTick([key], target.checked)}
          >
            {header}
          </Checkbox>
        ))}
      </div>
    </div>
  );
}
