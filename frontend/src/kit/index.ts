export { Button, buttonClass, IconButton } from "./button";
export { type Bar, BarChart, type Series } from "./charts";
export { Checkbox, CurrencySelect, Select } from "./choices";
export { Dialog, FormDialog } from "./dialog";
export { Field, Input, LongInput, ReadOnlyContext } from "./field";
export { Money, Percent, Quantity } from "./figures";
export { DropZone, FileDrop, FileLink, UploadProgress } from "./files";
export {
  Badge,
  Confidence,
  Empty,
  Facts,
  Loaded,
  Notice,
  Section,
  Spinner,
  Table,
  type Tone,
} from "./layout";
export { addressLine, MailView } from "./mail-view";
export { NumberField } from "./number-field";
export { Page, PageTabs } from "./page";
export { PageImage, PdfPreview } from "./pages";
export { SearchPicker } from "./picker";
export { DateField, TextArea, TextField } from "./text-fields";
export { toast, Toasts, useAttempt } from "./toasts";
export { type Form, useForm } from "./use-form";
export { Tabs } from "./tabs";
