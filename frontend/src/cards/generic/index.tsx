import type { Card } from "@/lib/api/types";

export default function GenericView({ card }: { card: Card }) {
  return <p>{card.title}</p>;
}
