import { Input } from 'antd';
import type { ReactElement } from 'react';
import type { IntroductionDto } from '#api/generated/api.schemas';
import { Instant } from '#components/deadline';
import { Field } from '#components/fields';
import { useSession } from '#lib/session';

/** The box in which a teacher writes to another for the first time. */
export function IntroductionField(): ReactElement {
  const { user } = useSession();
  return (
    <Field
      name="text"
      label="Tu mensaje"
      required="Escribe el mensaje."
      extra={`Le llegará con tu nombre, tu centro y tu dirección, ${user.email}, para que pueda responderte.`}
    >
      <Input.TextArea autoSize={{ minRows: 4 }} />
    </Field>
  );
}

export function Introductions({
  introductions,
}: {
  introductions: IntroductionDto[];
}): ReactElement {
  return (
    <>
      {introductions.map(({ id, sender, center, email, text, sentAt }) => (
        <div key={id} className="quote stack tight">
          <p className="muted small">
            <strong>{sender}</strong>
            {center && `, de ${center}`} · <Instant at={sentAt} />
          </p>
          <p className="prose">{text}</p>
          <a className="prose" href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>
            {email}
          </a>
        </div>
      ))}
    </>
  );
}
