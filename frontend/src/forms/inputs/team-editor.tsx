import { Button, Input, Select } from 'antd';
import { LIMITS } from 'backend/src/platform/limits';
import type { ReactElement } from 'react';
import type { TeamMemberDto } from '#api/generated/api.schemas';
import { CenterSelect } from '#components/directory-selects';
import { hoursOf } from '#forms/form-lookup';
import type { ControlProps } from '#forms/question';
import { faultsAt, shownProblems } from '#forms/sheet';
import { useSession } from '#lib/session';
import type { ListProps } from './answer-props';
import { AddButton, ItemCard, ItemCell } from './item-card';
import { useList } from './use-list';
import { usePastedRows } from './use-pasted-rows';

export function TeamEditor({ sheet, control, strict }: ListProps): ReactElement {
  const { user } = useSession();
  const team = useList<TeamMemberDto>(sheet, 'team');
  const { teamRoles } = sheet.form;
  const blank = {
    name: '',
    email: '',
    centerId: (sheet.values.center as number | undefined) ?? null,
    role: '',
    taxId: '',
  };
  const full = team.items.length >= LIMITS.teamMembers;
  const isBlank = ({ name, email, taxId }: TeamMemberDto): boolean => !name && !email && !taxId;
  const paste = usePastedRows({
    list: 'team',
    roles: teamRoles.map(({ id, title }) => ({ id, label: title })),
    room: LIMITS.teamMembers - team.items.filter((member) => !isBlank(member)).length,
    add: (pasted) =>
      team.addAll(
        pasted.map(
          ({ name = '', email = '', center = blank.centerId, role = '', 'tax-id': taxId = '' }) =>
            ({ name, email, centerId: center, role, taxId }) as Omit<TeamMemberDto, 'id'>,
        ),
        isBlank,
      ),
  });

  return (
    <div
      className="item-cards"
      role="group"
      aria-labelledby={control['aria-labelledby']}
      onPaste={paste.onPaste}
    >
      {team.items.map((member, index) => {
        const { id } = member;
        const role = teamRoles.find((candidate) => candidate.id === member.role);
        const text = (
          key: 'name' | 'email' | 'role' | 'taxId',
          cell: ControlProps,
        ): ReactElement => (
          <Input
            {...cell}
            maxLength={1000}
            autoComplete="off"
            inputMode={key === 'email' ? 'email' : undefined}
            value={member[key]}
            onChange={({ target }) => team.change(id, { [key]: target.value })}
          />
        );
        return (
          <ItemCard
            key={id}
            name={`Persona ${index + 1}`}
            errors={faultsAt(shownProblems(sheet, strict), 'team', id)}
            takesFocus={id === team.addedId}
            onRemove={() => team.remove(id)}
          >
            <ItemCell label="Nombre y apellidos">{(cell) => text('name', cell)}</ItemCell>
            <ItemCell label="Correo electrónico">{(cell) => text('email', cell)}</ItemCell>
            <ItemCell label="Centro" wide>
              {(cell) => (
                <CenterSelect
                  {...cell}
                  value={member.centerId}
                  onChange={(centerId) => team.change(id, { centerId })}
                />
              )}
            </ItemCell>
            <ItemCell label="Función" help={role && hoursOf(role)}>
              {(cell) =>
                teamRoles.length === 0 ? (
                  text('role', cell)
                ) : (
                  <Select
                    {...cell}
                    placeholder="Elige una"
                    value={role?.id}
                    options={teamRoles.map(({ id: value, title }) => ({ value, label: title }))}
                    onChange={(chosen) => team.change(id, { role: chosen })}
                  />
                )
              }
            </ItemCell>
            <ItemCell label="NIF" optional>
              {(cell) => text('taxId', cell)}
            </ItemCell>
          </ItemCard>
        );
      })}
      <div className="row">
        <AddButton
          disabled={full}
          aria-describedby={control['aria-describedby']}
          onClick={() => team.add(blank)}
        >
          Añadir persona
        </AddButton>
        {!full && !team.items.some(({ email }) => email === user.email) && (
          <Button
            onClick={() =>
              team.add({
                ...blank,
                name: `${user.firstName} ${user.lastName}`,
                email: user.email,
                centerId: user.educationalCenterId ?? blank.centerId,
              })
            }
          >
            Añadirme
          </Button>
        )}
        {team.items.length > 0 && paste.button}
        {paste.dialog}
        {team.undo}
      </div>
    </div>
  );
}
