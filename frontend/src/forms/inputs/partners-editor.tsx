import { Input } from 'antd';
import { LIMITS } from 'backend/src/platform/limits';
import type { ReactElement, ReactNode } from 'react';
import type { PartnerDto, PartnerKind } from '#api/generated/api.schemas';
import { useListCenters } from '#api/generated/master-records';
import { CenterSelect } from '#components/directory-selects';
import type { ControlProps } from '#forms/question';
import { faultsAt, listAt, type Sheet, shownProblems } from '#forms/sheet';
import { HOURLY } from '#lib/query-client';
import type { ListProps } from './answer-props';
import { AddButton, ItemCard, ItemCell } from './item-card';
import { useList } from './use-list';

const BLANK = { centerId: null, name: '', taxId: '' };

/** The partners on screen with their names, which the server may not have seen yet. */
export function useNamedPartners(sheet: Sheet): PartnerDto[] {
  const partners = listAt<PartnerDto>(sheet, 'partners');
  const { data: centers } = useListCenters(HOURLY);
  return partners.map((partner) => ({
    ...partner,
    name:
      (partner.kind === 'center'
        ? centers?.find(({ id }) => id === partner.centerId)?.name
        : partner.name.trim()) || 'Socio sin indicar',
  }));
}

export function PartnersEditor({ sheet, control, strict }: ListProps): ReactElement {
  const partners = useList<PartnerDto>(sheet, 'partners');
  const ofKind = (kind: PartnerKind): PartnerDto[] =>
    partners.items.filter((partner) => partner.kind === kind);
  const card = (id: string, name: string, cells: ReactNode): ReactElement => (
    <ItemCard
      key={id}
      name={name}
      errors={faultsAt(shownProblems(sheet, strict), 'partners', id)}
      takesFocus={id === partners.addedId}
      onRemove={() => partners.remove(id)}
    >
      {cells}
    </ItemCard>
  );
  const text = (
    partner: PartnerDto,
    key: 'name' | 'taxId' | 'email',
    cell: ControlProps,
  ): ReactElement => (
    <Input
      {...cell}
      maxLength={1000}
      inputMode={key === 'email' ? 'email' : undefined}
      value={partner[key] ?? ''}
      onChange={({ target }) => partners.change(partner.id, { [key]: target.value })}
    />
  );
  const full = partners.items.length >= LIMITS.partners;
  const { maxPartnerCenters, maxPartnerCompanies } = sheet.form.limits ?? {};

  return (
    <div className="item-cards" role="group" aria-labelledby={control['aria-labelledby']}>
      {ofKind('center').map(({ id, centerId }, index) =>
        card(
          id,
          `Centro socio ${index + 1}`,
          <ItemCell label="Centro" wide>
            {(cell) => (
              <CenterSelect
                {...cell}
                value={centerId}
                onChange={(chosen) => partners.change(id, { centerId: chosen })}
              />
            )}
          </ItemCell>,
        ),
      )}
      {ofKind('company').map((company, index) =>
        card(
          company.id,
          `Empresa ${index + 1}`,
          <>
            <ItemCell label="Nombre">{(cell) => text(company, 'name', cell)}</ItemCell>
            <ItemCell label="CIF" optional>
              {(cell) => text(company, 'taxId', cell)}
            </ItemCell>
            {sheet.form.endorsements?.companies && (
              <ItemCell
                label="Correo de la empresa"
                help="Para pedirle que confirme su compromiso."
                wide
              >
                {(cell) => text(company, 'email', cell)}
              </ItemCell>
            )}
          </>,
        ),
      )}
      <div className="row">
        <AddButton
          disabled={full || maxPartnerCenters === 0}
          aria-describedby={control['aria-describedby']}
          onClick={() => partners.add({ ...BLANK, kind: 'center' })}
        >
          Añadir centro socio
        </AddButton>
        <AddButton
          disabled={full || maxPartnerCompanies === 0}
          onClick={() => partners.add({ ...BLANK, kind: 'company' })}
        >
          Añadir empresa
        </AddButton>
        {partners.undo}
      </div>
    </div>
  );
}
