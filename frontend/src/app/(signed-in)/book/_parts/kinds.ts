import { KINDS } from "@/cards/bom/choices";
import { useWording } from "@/lib/words";

export function useKinds() {
  const { word } = useWording();
  return KINDS.map((value) => ({ value, label: word("material", value) }));
}
