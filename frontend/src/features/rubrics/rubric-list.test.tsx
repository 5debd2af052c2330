import { expect, it } from 'vitest';
import { show } from '#test/render';
import { RubricList } from './rubric-list';

const rubric = {
  id: 1,
  name: 'General',
  projectTypeIds: [],
  sections: [],
  tieBreak: [],
  maxTotal: 10,
};
const convocatoriaThat = (allowed: boolean) => ({
  id: 2,
  projectTypes: [],
  actions: { edit: { allowed } },
});
const EVERYTHING = ['Editar', 'Duplicar', 'Probar', 'Eliminar'];

it.each([
  ['the library', undefined, EVERYTHING],
  ['a call that can change', convocatoriaThat(true), EVERYTHING],
  ['a call that no longer can', convocatoriaThat(false), ['Probar']],
])('offers only what the server will take in %s', (_place, convocatoria, offered) => {
  const { container } = show(
    <RubricList
      rubrics={[rubric]}
      convocatoria={convocatoria}
      editPath={String}
      copyPath={String}
    />,
  );
  const controls = [...container.querySelectorAll('a, button')];
  expect(controls.map((control) => control.textContent)).toEqual(offered);
});
