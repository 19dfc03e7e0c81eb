import { useQuery } from "@tanstack/react-query";
import { type ComponentProps, useId } from "react";

import { Input } from "@/kit";

import { rowsQuery, type ValuesOf } from "./queries";

export function useSuppliers() {
  return useQuery(rowsQuery<ValuesOf<"suppliers">>("suppliers")).data ?? [];
}

/** Suggests the book's suppliers, and takes any other name too. */
export function SupplierInput(props: ComponentProps<typeof Input>) {
  const listId = useId();
  const suppliers = useSuppliers();
  return (
    <>
      <Input {...props} list={listId} />
      <datalist id={listId}>
        {suppliers.map(({ id, values }) => (
          <option key={id} value={values.name} />
        ))}
      </datalist>
    </>
  );
}
