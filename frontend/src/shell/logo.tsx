export function Logo() {
  return (
    <svg viewBox="0 0 24 24" aria-hidden className="size-6 shrink-0">
      <rect width="24" height="24" rx="6" className="fill-primary" />
      <circle cx="12" cy="12" r="7" fill="none" stroke="#fff" strokeWidth="1.5" />
      <path
        d="M10 10h.01M14 10h.01M10 14h.01M14 14h.01"
        stroke="#fff"
        strokeWidth="2.2"
        strokeLinecap="round"
      />
    </svg>
  );
}
