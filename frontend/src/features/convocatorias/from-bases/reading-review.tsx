import { useMutation } from '@tanstack/react-query';
import { Button, Checkbox, Input, Select } from 'antd';
import { type ReactElement, useId, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { ApiError } from '#api/api-error';
import { type BasesReadingDto, FindingGroup, type FromBasesDto } from '#api/generated/api.schemas';
import { createFromBases } from '#api/generated/gara';
import { useListCalendars } from '#api/generated/master-records';
import { Callout } from '#components/callout';
import { MoneyInput } from '#components/decimal-input';
import { FormError } from '#components/form-error';
import { Panel } from '#components/panel';
import { paths } from '#lib/paths';
import { toastSuccess } from '#lib/toast';
import { useChoices } from './use-choices';
import '#features/convocatorias/convocatorias.css';

const GROUPS: Record<FindingGroup, string> = {
  convocatoria: 'Plazos, crédito y modalidades',
  importes: 'Importes y presupuesto',
  participantes: 'Quién puede presentarse',
  formulario: 'Formulario',
  documentos: 'Documentos',
  rubrica: 'Rúbrica',
};

/** Each value beside its passage. The server checks the ticked ones by the portal's own rules at each change. */
export function ReadingReview({ reading }: { reading: BasesReadingDto }): ReactElement {
  const { findings, discards, notes, missing, obstacles, warnings, convocatoriaId } = reading;
  const id = useId();
  const navigate = useNavigate();
  const { data: calendars = [] } = useListCalendars();
  const [chosenCalendarId, setCalendarId] = useState<number>();
  const calendarId = chosenCalendarId ?? calendars[0]?.id ?? 0;
  const { choices, change, save, error } = useChoices(reading);
  const create = useMutation<FromBasesDto, ApiError>({
    mutationFn: async () => createFromBases({ calendarId }, { seen: await save() }),
    onSuccess: ({ reading: made }) => {
      toastSuccess('Borrador creado');
      return navigate(paths.convocatoria(made?.convocatoriaId ?? 0));
    },
  });
  const tick = (finding: number, isTicked: boolean): void =>
    change({
      unticked: isTicked
        ? choices.unticked.filter((one) => one !== finding)
        : [...choices.unticked, finding],
    });
  const list = (items: readonly string[]): ReactElement => (
    <ul className="plain-list">
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );

  return (
    <>
      {convocatoriaId && (
        <Callout type="success">
          Con esta propuesta ya creaste un borrador.{' '}
          <Link className="in-text" to={paths.convocatoria(convocatoriaId)}>
            Ábrelo
          </Link>{' '}
          para cambiarlo.
        </Callout>
      )}
      {notes.map((note) => (
        <Callout key={note} type="warning">
          {note}
        </Callout>
      ))}
      {Object.entries(GROUPS).map(([group, title]) => {
        const some = findings.filter((finding) => finding.group === group);
        return (
          some.length > 0 && (
            <Panel key={group} title={title}>
              <ul className="bare-list findings">
                {some.map(({ id: finding, label, value, passage, page, heading }) => (
                  <li key={finding}>
                    <Checkbox
                      checked={!choices.unticked.includes(finding)}
                      disabled={Boolean(convocatoriaId)}
                      onChange={({ target }) => tick(finding, target.checked)}
                    >
                      {label}
                      {value && (
                        <>
                          : <strong>{value}</strong>
                        </>
                      )}
                    </Checkbox>
                    <blockquote className="small">
                      «{passage}»{' '}
                      <strong>
                        {[page && `Página ${page}`, heading].filter(Boolean).join(' · ')}
                      </strong>
                    </blockquote>
                  </li>
                ))}
              </ul>
            </Panel>
          )
        );
      })}
      {discards.length > 0 && (
        <Panel title="Lo que se ha descartado">
          <p>Gara anotó estos datos, pero el documento no los respalda.</p>
          {list(discards.map(({ label, reason }) => `${label}. ${reason}`))}
        </Panel>
      )}
      <Panel title="Lo que no se ha encontrado">
        {missing.length > 0 && list(missing)}
        <p className="muted">
          Gara tampoco busca la regla de reparto, el número de evaluadores, la revisión ciega, los
          vistos buenos ni los méritos, y puede pasar por alto un límite. Repasa el borrador con las
          bases antes de publicarlo.
        </p>
      </Panel>
      {!convocatoriaId && (
        <Panel title="Crear el borrador">
          <div className="stack tight">
            <label htmlFor={`${id}-title`}>Título</label>
            <Input
              id={`${id}-title`}
              maxLength={200}
              value={choices.title}
              onChange={({ target }) => change({ title: target.value })}
            />
            {reading.asksMaximum && (
              <>
                <label htmlFor={`${id}-maximum`}>
                  Importe máximo por proyecto, que no se ha encontrado
                </label>
                <MoneyInput
                  id={`${id}-maximum`}
                  value={choices.maxAmount}
                  onChange={(maxAmount) => change({ maxAmount })}
                />
              </>
            )}
            <label htmlFor={`${id}-calendar`}>Calendario de días hábiles</label>
            <Select
              id={`${id}-calendar`}
              value={calendarId}
              options={calendars.map(({ id: value, name }) => ({ value, label: name }))}
              onChange={setCalendarId}
            />
          </div>
          {warnings.length > 0 && (
            <Callout type="warning" title="Las cuentas no cuadran">
              {list(warnings)}
            </Callout>
          )}
          {obstacles.length > 0 && (
            <Callout type="error" title="Así no se puede crear: desmarca o completa lo que falla">
              {list(obstacles)}
            </Callout>
          )}
          <FormError error={create.error ?? error} />
          <div>
            <Button
              type="primary"
              size="large"
              loading={create.isPending}
              onClick={() => create.mutate()}
            >
              Crear el borrador
            </Button>
          </div>
        </Panel>
      )}
    </>
  );
}
