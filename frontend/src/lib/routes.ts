export const cardHref = (id: string) => `/?card=${id}`;
export const rfqHref = (id: string) => `/rfq?id=${id}`;
