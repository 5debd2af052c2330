import type { ManagedUserDto } from '#api/generated/api.schemas';
import { useGetManagedUser } from '#api/generated/users';

/** The row that was clicked, until the screen reloads. By then the list's filters may leave it out. */
export function useAccount(row: ManagedUserDto): ManagedUserDto {
  return useGetManagedUser(row.id, { query: { initialData: row, gcTime: 0 } }).data;
}
