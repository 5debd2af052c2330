import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { GuideDto, Role } from '#api/generated/api.schemas';
import { paths } from '#lib/paths';
import { roleLabel } from '#lib/roles';

export function GuideIndex({
  guides,
  role,
}: {
  guides: GuideDto[];
  role: Role | undefined;
}): ReactElement {
  const own = guides.filter(({ roles }) => roles.some((one) => one === role));
  const others = guides.filter((guide) => !own.includes(guide));
  return (
    <>
      <section className="stack">
        <h2>Para tu rol: {roleLabel(role).toLowerCase()}</h2>
        <div className="guides">
          {own.map(({ id, title, sections }) => (
            <div key={id} className="panel stack tight">
              <h3>
                <Link className="row-title" to={paths.manual(id)}>
                  {title}
                </Link>
              </h3>
              <ul className="bare-list manual-links">
                {sections
                  .filter((section) => section.id)
                  .map((section) => (
                    <li key={section.id}>
                      <Link to={paths.manual(id, section.id)}>{section.title}</Link>
                    </li>
                  ))}
              </ul>
            </div>
          ))}
        </div>
      </section>
      <section className="stack">
        <h2>Para otros roles</h2>
        <ul className="panel guides bare-list manual-links">
          {others.map(({ id, title, roles }) => (
            <li key={id}>
              <Link to={paths.manual(id)}>{title}</Link>
              <p className="muted small">{roles.map(roleLabel).join(', ')}</p>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
