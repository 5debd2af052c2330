import { useParams } from 'react-router-dom';

/** Returns zero when the route has no such parameter. The route guard has refused any that is no id. */
export function useRouteId(name = 'id'): number {
  return Number(useParams()[name] ?? 0);
}
