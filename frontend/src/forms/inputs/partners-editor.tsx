import { Input } from 'antd';
import { LIMITS } from 'backend/src/platform/limits';
import type { ReactElement, ReactNode } from 'react';
import type { PartnerDto, PartnerKind } from '#api/generated/api.schemas';
import { useListCenters } from '#api/generated/master-records';
import { CenterSelect } from '#components/directory-selects';
import { faultsAt, listAt, type Sheet } from '#forms/sheet';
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
      errors={strict ? faultsAt(sheet, 'partners', id) : []}
      takesFocus={id === partners.addedId}
      onRemove={() => partners.remove(id)}
    >
      {cells}
    </ItemCard>
  );
  const full = partners.items.length >= LIMITS.partners;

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
      {ofKind('company').map(({ id, name, taxId }, index) =>
        card(
          id,
          `Empresa ${index + 1}`,
          <>
            <ItemCell label="Nombre">
              {(cell) => (
                <Input
                  {...cell}
                  maxLength={1000}
                  value={name}
                  onChange={({ target }) => partners.change(id, { name: target.value })}
                />
              )}
            </ItemCell>
            <ItemCell label="CIF" optional>
              {(cell) => (
                <Input
                  {...cell}
                  maxLength={1000}
                  value={taxId}
                  onChange={({ target }) => partners.change(id, { taxId: target.value })}
                />
              )}
            </ItemCell>
          </>,
        ),
      )}
      <div className="row">
        <AddButton
          disabled={full}
          aria-describedby={control['aria-describedby']}
          onClick={() => partners.add({ ...BLANK, kind: 'center' })}
        >
          Añadir centro socio
        </AddButton>
        <AddButton disabled={full} onClick={() => partners.add({ ...BLANK, kind: 'company' })}>
          Añadir empresa
        </AddButton>
        {partners.undo}
      </div>
    </div>
  );
}
